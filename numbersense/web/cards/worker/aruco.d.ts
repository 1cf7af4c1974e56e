// The parts of js-aruco2 that the worker uses. The package has no types of its own.

declare module "js-aruco2/src/cv.js" {
  namespace CV {
    interface Point {
      x: number;
      y: number;
    }
    interface Image {
      width: number;
      height: number;
      data: Uint8Array | Uint8ClampedArray;
    }
    type Contour = Point[] & { hole: boolean };

    function grayscale(from: Image, to: Image): Image;
    function stackBoxBlur(from: Image, to: Image, radius: number): Image;
    function adaptiveThreshold(from: Image, to: Image, radius: number, darkerBy: number): Image;
    function findContours(image: Image, scratch: Int32Array): Contour[];
    function perimeter(corners: Point[]): number;
    /** The 3 by 3 matrix, in rows, that takes the unit square to these corners. */
    function square2quad(corners: Point[]): number[];
    function warp(from: Image, to: Image, corners: Point[], size: number): Image;
  }
}

declare module "js-aruco2/src/aruco.js" {
  import { CV } from "js-aruco2/src/cv.js";

  namespace AR {
    class Detector {
      findCandidates(
        contours: CV.Contour[],
        shortestContour: number,
        slack: number,
        shortestEdge: number,
      ): CV.Point[][];
      clockwiseCorners(candidates: CV.Point[][]): CV.Point[][];
    }
  }
}

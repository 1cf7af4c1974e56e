"""Where the screens run. A host only carries taps in and scenes out."""

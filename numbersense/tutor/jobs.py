"""The jobs that a child does for the island's friends. Each skill belongs to one."""

from typing import NamedTuple

from numbersense.language import Message, msg

JOB = "job"  # the `about` of a question that is part of one


class Job(NamedTuple):
    name: str  # the records store it, so it must not change
    skills: tuple[str, ...]
    counter: str = "dot"  # what its counters look like

    def says(self, id: str) -> Message:
        return msg(f"job.{self.name}-{id}")


JOBS = {
    job.name: job
    for job in (
        Job("feed", ("count", "glance"), "apples"),
        Job("kites", ("compare",)),
        Job("pond", ("sequence", "number-line")),
        Job("eggs", ("add", "place-value"), "eggs"),
        Job("stall", ("subtract", "story"), "coins"),
        Job("bridge", ("bond", "difference"), "planks"),
        Job("garden", ("double", "groups"), "flowers"),
        Job("picnic", ("half", "parity"), "buns"),
        Job("see-saw", ("balance",), "weights"),
    )
}


def job_of(skill: str) -> Job:
    return next(job for job in JOBS.values() if skill in job.skills)

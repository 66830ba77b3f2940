"""What the holder of a link has to do. An annotator is told nothing of anybody else's work."""

from typing import NamedTuple

from corpusqa.api.sample import Sample
from corpusqa.judging.question import Question
from corpusqa.judging.team.roster import Link
from corpusqa.stats.figures import and_list, layer_name
from corpusqa.web.site import Site


class GivenWork(NamedTuple):
    mark: str
    sample: str
    corpus: str
    about: str
    done: int
    total: int


def work_of(site: Site, link: Link) -> list[GivenWork]:
    """The unfinished first, and of those the newest."""
    tasks = []
    for mark, sample in reversed(site.samples().items()):
        done, total = _disagreements(sample) if link.adjudicator else _share(sample, link.by)
        if total:
            about = sample.question.instruction or judged_layers(sample.question)
            tasks.append(GivenWork(mark, sample.name, sample.corpus_name, about=about, done=done, total=total))
    return sorted(tasks, key=lambda task: task.done == task.total)


def judged_layers(question: Question) -> str:
    """As a heading."""
    layers = and_list([layer_name(layer) for layer in question.all_layers])
    if question.against:
        return f"Which {layers} is right?"
    return layers[:1].upper() + layers[1:]


def _disagreements(sample: Sample) -> tuple[int, int]:
    found = [dispute for sibling in sample.siblings for dispute in sibling.disagreements(settled=True)]
    return sum(dispute.adjudication is not None for dispute in found), len(found)


def _share(sample: Sample, by: str) -> tuple[int, int]:
    if not sample.workload.is_open_to(by):
        return 0, 0
    share = sample.progress().share_of(by)
    return share.judged, len(share.cases)

"""From an instruction to the element that it means."""

from tarsier_py.grounding._candidate import Candidate, Ranked, candidates_in
from tarsier_py.grounding._data.example import Example
from tarsier_py.grounding._data.loading import Dataset, load_examples
from tarsier_py.grounding._grounder import Grounder
from tarsier_py.grounding._learning.reranker import Reranker
from tarsier_py.grounding._matches import Match, Matches
from tarsier_py.grounding._models.asking import ModelGrounder, VisionLanguageModel
from tarsier_py.grounding._models.coordinates import Coordinates
from tarsier_py.grounding._models.finetuning import finetune
from tarsier_py.grounding._models.local import TransformersModel
from tarsier_py.grounding._models.openai import OpenAIModel
from tarsier_py.grounding._mouse.agent import MouseAgent, MouseDescriptor
from tarsier_py.grounding._mouse.grid import Cell, Grid
from tarsier_py.grounding._mouse.screens import Desktop, Screen
from tarsier_py.grounding._reward import Action, Reward, Target, reward

__all__ = [
    "Action",
    "Candidate",
    "Cell",
    "Coordinates",
    "Dataset",
    "Desktop",
    "Example",
    "Grid",
    "Grounder",
    "Match",
    "Matches",
    "ModelGrounder",
    "MouseAgent",
    "MouseDescriptor",
    "OpenAIModel",
    "Ranked",
    "Reranker",
    "Reward",
    "Screen",
    "Target",
    "TransformersModel",
    "VisionLanguageModel",
    "candidates_in",
    "finetune",
    "load_examples",
    "reward",
]

"""Find words for a topic, in the lexicon, or in an English atlas of subjects that are linked by their words."""

from printgen.inputs.topics.finding import more_like, suggest, topic_words
from printgen.inputs.topics.model import TopicWords, UnknownTopic
from printgen.inputs.topics.prompt import chatbot_prompt

__all__ = ["TopicWords", "UnknownTopic", "chatbot_prompt", "more_like", "suggest", "topic_words"]

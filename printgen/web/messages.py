"""Messages as JSON, which static/messages.js translates and shows."""

from collections.abc import Mapping
from typing import Any

from printgen.base.messages import Action, Field, Language, Message, Names, Option
from printgen.base.notices import Level, Notice


def notice_json(notice: Notice, aliases: Mapping[str, str | Message] = {}) -> dict[str, Any]:
    """`aliases` gives what to show in place of each of the server's paths."""
    cause, remedy = (message_json(each, aliases) for each in (notice.cause, notice.remedy))
    return {"setting": notice.setting, "doubt": notice.kind is Level.DOUBT, "cause": cause, "remedy": remedy}


def message_json(message: Message, aliases: Mapping[str, str | Message] = {}) -> dict[str, Any]:
    arguments = {name: _value(value, aliases) for name, value in message.arguments.items()}
    return {
        "template": message.template,
        **({"plural": message.plural} if message.plural else {}),
        "arguments": arguments,
    }


def _value(value: object, aliases: Mapping[str, str | Message]) -> Any:
    match value:
        case Message():
            return message_json(value, aliases)
        case Names(items, more, quoted):
            return {"names": [_value(item, aliases) for item in items], "more": more, "quoted": quoted}
        case Field(name):
            return {"field": name}
        case Option(values):
            return {"option": dict(values)}
        case Action(name):
            return {"action": name}
        case Language(code):
            return {"language": code}
        case int() | float():
            return value
    if isinstance(alias := aliases.get(text := str(value)), Message):
        return message_json(alias)
    for path, shown in aliases.items():
        text = text.replace(path, str(shown))
    return text

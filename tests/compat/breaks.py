"""The differences between two contracts that could break a client of the older.

A request may only come to allow more. A reply may only come to promise more. Any change to a
keyword that is not understood here is a break.
"""

PROSE = {"description", "summary", "title", "example", "examples", "deprecated", "tags"}
CEILINGS = {"maximum", "exclusiveMaximum", "maxLength", "maxItems"}
FLOORS = {"minimum", "exclusiveMinimum", "minLength", "minItems"}
SETS = {"type", "enum"}
EXACT = {"pattern", "format", "const", "multipleOf", "uniqueItems"}
PARTS = {"items", "additionalProperties"}
OTHERS = {"properties", "required", "default", "x-default", "x-extensible-enum"}
UNDERSTOOD = CEILINGS | FLOORS | SETS | EXACT | PARTS | OTHERS
TAG = "type"
"""The field that tells the shapes of an event apart."""


def breaks(old, new):
    return list(dict.fromkeys(_paths(_inline(old["paths"], old), _inline(new["paths"], new))))


def _inline(node, document):
    """With each `$ref` replaced, so that a change behind one is a change where it is used."""
    if isinstance(node, list):
        return [_inline(item, document) for item in node]
    if not isinstance(node, dict):
        return node
    own = {name: _inline(value, document) for name, value in node.items() if name != "$ref"}
    if "$ref" not in node:
        return own
    _, section, name = node["$ref"].rsplit("/", 2)
    return _both(_inline(document["components"][section][name], document), own)


def _both(one, other):
    clash = (one.keys() & other.keys()) - PROSE
    return {"allOf": [one, other]} if any(one[k] != other[k] for k in clash) else one | other


def _paths(old, new):
    for path, item in old.items():
        later = new.get(path, {})
        yield from _parameters(item, later, path)
        for method in item.keys() - {"parameters"}:
            where = f"{method.upper()} {path}"
            if method in later:
                yield from _operation(item[method], later[method], where)
            else:
                yield f"{where} is gone"


def _operation(old, new, where):
    yield from _unknown(old, new, {"security", "parameters", "requestBody", "responses"}, where)
    before, after = (each.get("security") or [{}] for each in (old, new))
    if {} not in after and any(way not in after for way in before):
        yield f"{where} now needs a token" if {} in before else f"{where}: `security` has changed"
    yield from _parameters(old, new, where)
    body, later = old.get("requestBody", {}), new.get("requestBody", {})
    if later.get("required") and not body.get("required"):
        yield f"{where} now needs a body"
    yield from _content(body, later, f"{where} body", request=True)
    for status, reply in old["responses"].items():
        if later := new["responses"].get(status):
            headers = (_as_object(each.get("headers", {})) for each in (reply, later))
            yield from _schema(*headers, f"{where} {status} headers", request=False)
            yield from _content(reply, later, f"{where} {status}", request=False)
        elif status < "400":
            yield f"{where} no longer answers {status}"


def _parameters(old, new, where):
    before, after = ({p["name"]: p for p in each.get("parameters", [])} for each in (old, new))
    for name in before.keys() & after.keys():
        yield from _unknown(before[name], after[name], {"schema", "required"}, f"{where} {name}")
    yield from _schema(_as_object(before), _as_object(after), f"{where} parameters", request=True)


def _as_object(parameters):
    return {
        "properties": {name: each["schema"] for name, each in parameters.items()},
        "required": [name for name, each in parameters.items() if each.get("required")],
    }


def _content(old, new, where, request):
    for kind, described in old.get("content", {}).items():
        later = new.get("content", {}).get(kind)
        if later is None:
            yield f"{where}: {kind} is gone"
            continue
        for code in described.get("examples", {}).keys() - later.get("examples", {}):
            yield f"{where}: the code {code} is gone"
        yield from _unknown(described, later, {"schema"}, where)
        yield from _schema(described["schema"], later["schema"], where, request)


def _schema(old, new, where, request):
    if "anyOf" in old or "anyOf" in new:
        yield from _alternatives(old, new, where, request)
    elif not request and (before := _by_tag(old)) and (after := _by_tag(new)):
        yield from _tagged(before, after, where)
        yield from _discriminator(new, after, where)
        if _listed_tags(old) - _listed_tags(new):
            yield f"{where}: a value is gone"
    else:
        yield from _plain(old, new, where, request)


def _plain(old, new, where, request):
    yield from _unknown(old, new, UNDERSTOOD, where)
    narrow, wide = (old, new) if request else (new, old)
    for keyword in _tightened(narrow, wide):
        yield f"{where}: `{keyword}` has changed"
    if request and _default(old) and _default(old) != _default(new):
        yield f"{where}: `default` has changed"
    if set(old.get("x-extensible-enum", ())) - set(new.get("x-extensible-enum", ())):
        yield f"{where}: a value is gone"
    for name, part in old.get("properties", {}).items():
        if name in new.get("properties", {}):
            yield from _schema(part, new["properties"][name], f"{where}.{name}", request)
        else:
            yield f"{where}.{name} is gone"
    for keyword in PARTS & (old.keys() | new.keys()):
        if wide.get(keyword) is False and narrow.get(keyword) is not False:
            yield f"{where}: `{keyword}` has changed"
        elif narrow.get(keyword) is not False:
            parts = (
                {} if each.get(keyword, True) is True else each[keyword] for each in (old, new)
            )
            yield from _schema(*parts, where, request)


def _alternatives(old, new, where, request):
    """Each shape that a client may send, or may now be sent, must fit one on the other side."""
    before, after = (
        [_both(_without(each, "anyOf"), shape) for shape in each.get("anyOf", [{}])]
        for each in (old, new)
    )
    for shape in before if request else after:
        pairs = [(shape, each) for each in after] if request else [(each, shape) for each in before]
        alike = [(a, b) for a, b in pairs if a.get("type") == b.get("type")]
        yield from min((list(_schema(*pair, where, request)) for pair in alike or pairs), key=len)
    for shape in before:
        if "properties" in shape and not any("properties" in each for each in after):
            yield f"{where}: a shape is gone"


def _by_tag(schema):
    """A union's shapes by their tag, with None for any other tag. Empty if it is no such union.

    It is written either as `oneOf`, or as one object with an `if` and a `then` for each tag.
    """
    if "oneOf" in schema:
        shared = _without(schema, "oneOf", "discriminator")
        shapes = [_both(shared, shape) for shape in schema["oneOf"]]
        tags = [_tag(shape).get("const") for shape in shapes]
        if len(set(tags)) < len(tags) or not all(map(_tag, shapes)):
            return {}
        return {tag: _untagged(shape) for tag, shape in zip(tags, shapes, strict=True)}
    shared = _without(schema, "allOf")
    shapes = {}
    for case in schema.get("allOf", ()):
        tag, then = _tag(case.get("if", {})).get("const"), case.get("then", {}).get("properties")
        if case != {"if": {"properties": {TAG: {"const": tag}}}, "then": {"properties": then}}:
            return {}
        shapes[tag] = _untagged(shared | {"properties": shared["properties"] | then})
    return shapes and shapes | {None: _untagged(shared)}


def _tag(shape):
    return shape.get("properties", {}).get(TAG, {})


def _listed_tags(schema):
    if "oneOf" in schema:
        return _by_tag(schema).keys() - {None}
    return set(_tag(schema).get("x-extensible-enum", ()))


def _untagged(shape):
    """Which values a shape's tag takes has been settled by sorting the shapes."""
    tag = _without(_tag(shape), "const", "not", "x-extensible-enum")
    return shape | {"properties": shape["properties"] | {TAG: tag}}


def _tagged(old, new, where):
    for tag in old.keys() - new.keys():
        yield f"{where}: `{tag}` is gone" if tag else f"{where}: there is no room for new types"
    for tag, shape in new.items():
        if known := old.get(tag, old.get(None)):
            yield from _schema(known, shape, where, request=False)
        else:
            yield f"{where}: `{tag}` is new, and there was no room for new types"


def _discriminator(schema, shapes, where):
    if said := schema.get("discriminator"):
        tags = said.get("mapping", {}).keys()
        if said["propertyName"] != TAG or tags != shapes.keys() - {None}:
            yield f"{where}: `discriminator` does not agree with the shapes"


def _unknown(old, new, understood, where):
    for keyword in (old.keys() | new.keys()) - understood - PROSE:
        if keyword not in old or keyword not in new or old[keyword] != new[keyword]:
            yield f"{where}: `{keyword}` has changed"


def _tightened(narrow, wide):
    """The keywords by which `wide` refuses something that `narrow` allows."""
    for keyword in wide.keys() & SETS:
        if keyword not in narrow or not _set(narrow[keyword]) <= _set(wide[keyword]):
            yield keyword
    for keyword in wide.keys() & EXACT:
        if keyword not in narrow or narrow[keyword] != wide[keyword]:
            yield keyword
    for keywords, sign in ((CEILINGS, 1), (FLOORS, -1)):
        for keyword in wide.keys() & keywords:
            if keyword not in narrow or sign * narrow[keyword] > sign * wide[keyword]:
                yield keyword
    if set(wide.get("required", ())) - set(narrow.get("required", ())):
        yield "required"


def _default(schema):
    return [schema[keyword] for keyword in ("default", "x-default") if keyword in schema]


def _set(value):
    return set(value) if isinstance(value, list) else {value}


def _without(schema, *keywords):
    return {keyword: value for keyword, value in schema.items() if keyword not in keywords}

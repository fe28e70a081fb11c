"""The differences between two contracts that could break a client of the older."""

CEILINGS = ("maximum", "maxLength", "maxItems")
FLOORS = ("minimum", "minLength", "minItems")


def breaks(old, new):
    return list(_Comparison(old, new).paths())


class _Comparison:
    """A request may only come to allow more. A reply may only come to promise more."""

    def __init__(self, old, new):
        self.old, self.new = old, new

    def paths(self):
        for path, item in self.old["paths"].items():
            later = self.new["paths"].get(path, {})
            yield from self.parameters(item, later, path)
            for method in item.keys() - {"parameters"}:
                where = f"{method.upper()} {path}"
                if method in later:
                    yield from self.operation(item[method], later[method], where)
                else:
                    yield f"{where} is gone"

    def operation(self, old, new, where):
        if _needs_token(new) and not _needs_token(old):
            yield f"{where} now needs a token"
        yield from self.parameters(old, new, where)
        body, later = old.get("requestBody", {}), new.get("requestBody", {})
        if later.get("required") and not body.get("required"):
            yield f"{where} now needs a body"
        yield from self.content(body, later, f"{where} body", request=True)
        for status, reply in old["responses"].items():
            if status in new["responses"]:
                replies = self.resolve(reply, new["responses"][status])
                for header in replies[0].get("headers", {}).keys() - replies[1].get("headers", {}):
                    yield f"{where} {status}: the header {header} is gone"
                yield from self.content(*replies, f"{where} {status}", request=False)
            elif status < "400":
                yield f"{where} no longer answers {status}"

    def parameters(self, old, new, where):
        before, after = ({p["name"]: p for p in each.get("parameters", [])} for each in (old, new))
        shapes = (
            {
                "properties": {name: parameter["schema"] for name, parameter in each.items()},
                "required": [name for name in each if each[name].get("required")],
            }
            for each in (before, after)
        )
        yield from self.schema(*shapes, f"{where} parameters", request=True)

    def content(self, old, new, where, request):
        for kind, described in old.get("content", {}).items():
            later = new.get("content", {}).get(kind)
            if later is None:
                yield f"{where}: {kind} is gone"
                continue
            for code in described.get("examples", {}).keys() - later.get("examples", {}):
                yield f"{where}: the code {code} is gone"
            yield from self.schema(described["schema"], later["schema"], where, request)

    def schema(self, old, new, where, request):
        old, new = self.resolve(old, new)
        narrow, wide = (old, new) if request else (new, old)
        for keyword in _tightened(narrow, wide, request):
            yield f"{where}: `{keyword}` has changed"
        if set(old.get("x-extensible-enum", ())) - set(new.get("x-extensible-enum", ())):
            yield f"{where}: a value is gone"
        for name, part in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                yield from self.schema(part, new["properties"][name], f"{where}.{name}", request)
            else:
                yield f"{where}.{name} is gone"
        for keyword in ("items", "additionalProperties", "then"):
            if isinstance(old.get(keyword), dict):
                yield from self.schema(old[keyword], new.get(keyword) or {}, where, request)
        for keyword in ("anyOf", "allOf"):
            for part in old.get(keyword, ()):
                rivals = [each for each in new.get(keyword, ()) if each.get("if") == part.get("if")]
                found = [list(self.schema(part, each, where, request)) for each in rivals]
                yield from min(found, key=len, default=[f"{where}: a shape is gone"])

    def resolve(self, old, new):
        return _follow(old, self.old), _follow(new, self.new)


def _follow(node, document):
    if "$ref" not in node:
        return node
    _, section, name = node["$ref"].rsplit("/", 2)
    return document["components"][section][name]


def _needs_token(operation):
    return {} not in (operation.get("security") or [{}])


def _tightened(narrow, wide, request):
    """The keywords by which `wide` refuses something that `narrow` allows."""
    for keyword in ("type", "enum"):
        if keyword in wide and not (
            keyword in narrow and _set(narrow[keyword]) <= _set(wide[keyword])
        ):
            yield keyword
    for keyword in ("pattern", "format", "const"):
        if keyword in wide and narrow.get(keyword) != wide[keyword]:
            yield keyword
    for keywords, sign in ((CEILINGS, 1), (FLOORS, -1)):
        for keyword in wide.keys() & keywords:
            if keyword not in narrow or sign * narrow[keyword] > sign * wide[keyword]:
                yield keyword
    if set(wide.get("required", ())) - set(narrow.get("required", ())):
        yield "required"
    if request and "default" in narrow and narrow["default"] != wide.get("default"):
        yield "default"


def _set(value):
    return set(value) if isinstance(value, list) else {value}

"""The base class of the generated models."""

from pydantic import BaseModel, ConfigDict


class Model(BaseModel):
    """A reply, or a part of one. Fields that a later release has added are in `model_extra`."""

    # A program uses few of the models, so each builds its validator when it is first needed.
    model_config = ConfigDict(extra="allow", defer_build=True, hide_input_in_errors=True)

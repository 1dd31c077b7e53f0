"""The JSON Schema, as shipped and as `tenon types --schema` completes it, against a real validator."""

import json
import os
import subprocess
import unittest
from pathlib import Path

import fastjsonschema

ROOT = Path(__file__).resolve().parents[2]
SHIPPED = json.loads((ROOT / "schemas/scene.schema.json").read_text())
COMPLETED = json.loads(subprocess.check_output([os.environ["TENON"], "types", "--schema"], cwd=ROOT))


def validator(schema):
    return fastjsonschema.compile(schema, use_default=False)


def scene(entity):
    return {"tenon": 1, "entities": {"1f": entity}}


class SchemaTest(unittest.TestCase):
    def test_every_scene_and_prefab_in_the_repository_is_valid(self):
        folders = ["examples", "tests/data"]
        files = [file for top in folders for file in (ROOT / top).rglob("*") if file.suffix in (".scene", ".prefab")]
        self.assertGreater(len(files), 2)
        for validate in validator(SHIPPED), validator(COMPLETED):
            for file in files:
                with self.subTest(file=file.name):
                    validate(json.loads(file.read_text()))

    def test_mistakes_in_the_structure_are_caught(self):
        validate = validator(SHIPPED)
        for entity in [
            {"position": [1, 2]},
            {"parent": "Crate"},
            {"prefab": {"$asset": "a.prefab"}, "components": {}},
            {"overrides": {"root": {"remove": "Collider"}}},
        ]:
            with self.subTest(entity=entity), self.assertRaises(fastjsonschema.JsonSchemaValueException):
                validate(scene(entity))

    def test_the_completed_schema_knows_attributes(self):
        validate = validator(COMPLETED)
        validate(scene({"components": {"RigidBody": {"motion": "static"}, "Unknown": {"x": 1}}}))
        for components in [{"RigidBody": {"motion": "fast"}}, {"MeshRenderer": {"mesh": "teapot"}}]:
            with self.subTest(components=components), self.assertRaises(fastjsonschema.JsonSchemaValueException):
                validate(scene({"components": components}))


if __name__ == "__main__":
    unittest.main()

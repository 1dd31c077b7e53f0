// A workspace with one scene, and a camera that looks at it from the front right and above.
#pragma once

#include "authoring/scene_view/editor_camera.hpp"
#include "authoring/workspace.hpp"
#include "document/json/json.hpp"
#include "support/test_world.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {

class ViewedScene : public ::testing::Test {
protected:
    ViewedScene() { camera.orbit({-30, 10}); }

    /// `entities` has the same format as for scene_text().
    void open(std::string_view entities) {
        folder.write("tenon.json", R"({"tenon": 1})");
        workspace_.emplace(must(Project::find(folder.path())), log);
        workspace_->documents().open_first_scenes(folder.write("main.scene", scene_text(entities)));
    }

    [[nodiscard]] Workspace& workspace() { return *workspace_; }
    [[nodiscard]] Entity entity(std::uint64_t id) { return workspace().world().find(Id{id}); }
    [[nodiscard]] std::size_t undo_steps() { return workspace().stage().history().done(); }

    /// Returns the field as it would be written in the file, or an empty string if it is not set.
    [[nodiscard]] std::string stored(std::uint64_t id, std::string_view field) {
        const Value& value = workspace().resolved(entity(id))->fields[field];
        return value ? to_json_line(value) : "";
    }

    [[nodiscard]] View view() const { return camera.view({.width = 800, .height = 600}); }
    [[nodiscard]] Vec2 pixel(const Vec3& point) const { return view().to_screen(point).value(); }

    Scratch folder;
    RecordingLog log;
    EditorCamera camera;

private:
    std::optional<Workspace> workspace_;
};

// NOLINTNEXTLINE(readability-identifier-naming): as GoogleMock's own matchers are named
MATCHER_P2(IsWithin, tolerance, expected, "") {
    *result_listener << "which is " << glm::distance(arg, expected) << " away";
    return glm::distance(arg, expected) <= tolerance;
}

}  // namespace tenon::testing

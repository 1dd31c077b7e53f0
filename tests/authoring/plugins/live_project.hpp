// A workspace on a scratch project whose code is really compiled and loaded.
#pragma once

#include "authoring/workspace.hpp"
#include "support/values.hpp"

#include <tenon/text.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {

struct LiveProject {
    Workspace& start(const std::filesystem::path& root) {
        workspace.emplace(must(Project::find(root)), log);
        workspace->documents().open_first_scenes();
        workspace->code().wait_for_build();
        return *workspace;
    }

    /// Starts a project with one source file and one scene.
    Workspace& start(std::string_view source, std::string_view entities, std::string_view settings = "{}") {
        folder.write("tenon.json",
                     concat(R"({"start_scene": "a.scene", "packages": [{"id": "tenon.jolt"}], "settings": )",
                            settings, "}"));
        folder.write("a.scene", must(Document::parse(scene_text(entities))).text());
        folder.write("plugins/code.cpp", source);
        return start(folder.path());
    }

    /// Writes the file as a text editor would, and waits for the workspace to handle the change.
    void save(std::string_view file, std::string_view content) {
        folder.write(file, content);
        workspace->poll_files();
        workspace->code().wait_for_build();
    }

    Entity operator[](std::string_view name) { return workspace->world().find(name); }
    OpenScene& scene() { return *workspace->stage().scenes().at(0); }
    std::string text() { return scene().document()->text(); }
    Value stored(std::string_view name) { return scene().document()->find((*this)[name].id())->fields; }
    std::size_t steps() { return workspace->stage().history().done(); }

    void set(std::string_view name, const FieldPath& path, std::string_view value) {
        must(workspace->edit("Set", [&](Edit& edit) { return edit.set((*this)[name], path, json(value)); }));
    }

    /// Returns the text that was logged since the last call.
    std::string said() {
        std::string lines = log.text();
        log.diagnostics.clear();
        return lines;
    }

    /// Checks that `command` is one undo step, that undo restores the exact bytes, and that redo restores the
    /// result.
    void expect_one_step(const std::function<void()>& command) {
        const std::string before = text();
        const std::size_t done = steps();
        command();
        const std::string after = text();
        EXPECT_NE(after, before);
        EXPECT_EQ(steps(), done + 1);
        workspace->undo();
        EXPECT_EQ(text(), before);
        workspace->redo();
        EXPECT_EQ(text(), after);
    }

    Scratch folder;
    RecordingLog log;
    std::optional<Workspace> workspace;
};

}  // namespace tenon::testing

// Opens and closes the scenes and prefab views of a workspace, and keeps them in sync with their files.
// Nothing here asks about unsaved changes. Opening or closing a document stops play mode.
#pragma once

#include "authoring/play/play_mode.hpp"

namespace tenon {

enum class OpenMode : std::uint8_t { replace, beside };

class OpenDocuments {
public:
    OpenDocuments(OpenProject& project, ProjectCode& code, StageStack& stages, PlayMode& play,
                  LongWork& long_work);

    // Scenes. Opening or closing one also closes all prefab views.

    /// Opens `file` if one is given. If not, or if it cannot be loaded, opens the scenes that were open last
    /// time, or else the project's start scene, or else a new scene.
    void open_first_scenes(const std::filesystem::path& file = {});

    /// On error, the scenes that were open stay open.
    [[nodiscard]] Result<> open_scene(const std::filesystem::path& file, OpenMode mode = OpenMode::replace);

    /// The new scene has a camera and a sun.
    void new_scene(OpenMode mode = OpenMode::replace);

    /// Opens the document beside the other scenes, as a scene that has no file.
    [[nodiscard]] Result<> open_untitled(Document document);

    /// If it is the last scene, a new scene replaces it.
    void close_scene(OpenScene& scene);

    [[nodiscard]] Result<> save_scene_as(OpenScene& scene, const std::filesystem::path& file);

    /// Opens a prefab view on top of the current stage. Scenes show its changes once it is saved. With an
    /// `instance` of the current stage, the view shows it in that place.
    [[nodiscard]] Result<> open_prefab(const std::filesystem::path& file, const Entity& instance = {});

    /// Closes all but the outermost `keep` prefab views.
    void leave_prefabs(std::size_t keep = 0);

    /// Merges the changes of each document whose file has changed on disk, and updates the paths of moved
    /// files.
    void follow_files();

    /// Logs the problems of the documents being edited. During a build, this is postponed until the build
    /// ends, because the project's own types would be reported as unknown.
    void report_problems();
    [[nodiscard]] bool has_unreported_problems() const { return problems_due_; }

private:
    void show(std::unique_ptr<OpenScene> scene, OpenMode mode);
    void follow_file(Stage& owner, OpenScene& scene);
    void remember_open_scenes();

    OpenProject* project_;
    ProjectCode* code_;
    StageStack* stages_;
    PlayMode* play_;
    LongWork* long_work_;
    bool problems_due_ = false;
};

}  // namespace tenon

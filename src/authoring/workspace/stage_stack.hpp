// The stages of a workspace. The bottom one holds the open scenes. Each stage above it is a prefab view,
// which shows one prefab in a world of its own, with its own history.
#pragma once

#include "authoring/stage.hpp"
#include "authoring/workspace/project_code.hpp"

namespace tenon {

class StageStack {
public:
    StageStack(OpenProject& project, ProjectCode& code, Selection& selection, LongWork& long_work);

    /// The stage that is being edited: the innermost prefab view, or else the scenes.
    [[nodiscard]] Stage& top() const { return *levels_.back().stage; }
    [[nodiscard]] Stage& scene_stage() const { return *levels_.front().stage; }

    /// The scenes' stage, and then each prefab view from the outermost in.
    [[nodiscard]] std::vector<Stage*> all() const;

    /// Everything that may need saving: the scenes, and then the prefab of each view from the outermost in.
    [[nodiscard]] std::vector<OpenScene*> open_documents() const;

    // Each returns null if no such document is open.
    [[nodiscard]] OpenScene* find_document(const Scene& edited) const;
    [[nodiscard]] OpenScene* find_document(const std::filesystem::path& file) const;

    [[nodiscard]] bool shows_prefab() const { return levels_.size() > 1; }

    /// Outermost first.
    [[nodiscard]] std::vector<OpenScene*> prefab_views() const;

    /// An empty stage, for push().
    [[nodiscard]] std::unique_ptr<Stage> make_stage() const;

    /// Gives the systems of each stage the project's present settings.
    void follow_system_settings() const;

    /// Shows `prefab`, which was read for the world of `stage`, and selects its root.
    void push(std::unique_ptr<Stage> stage, std::unique_ptr<OpenScene> prefab);

    /// Closes the innermost prefab view, and restores the selection from before it was opened.
    void pop();

    /// top() is another stage now. The old one lasts until the listeners return.
    Signal<> top_replaced;

    // The signals of these names, from all the stages.
    Signal<> changed;
    Signal<> files_written;

private:
    struct Level {
        std::unique_ptr<Stage> stage;
        std::array<Connection, 3> connections;
        std::vector<EntityKey> selected_below;
    };

    [[nodiscard]] Value system_settings() const;
    [[nodiscard]] Level make_level(std::unique_ptr<Stage> stage);

    OpenProject* project_;
    ProjectCode* code_;
    Selection* selection_;
    LongWork* long_work_;
    std::vector<Level> levels_;
};

}  // namespace tenon

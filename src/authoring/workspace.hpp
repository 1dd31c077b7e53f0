// The editor without a window. It owns and connects the parts of an editing session, and sends each edit to
// the documents or, during play, to the play world. Widgets show what it holds, call it to change anything,
// and listen to its signals.
#pragma once

#include "authoring/workspace/open_documents.hpp"

namespace tenon {

class Trash;

class Workspace {
public:
    /// Has no scene yet. The project's code is being built, and arrives through code().poll_build().
    Workspace(Project project, Log& log);
    ~Workspace();

    [[nodiscard]] Project& project() { return project_.settings(); }
    [[nodiscard]] Log& log() { return project_.log(); }
    [[nodiscard]] AssetLibrary& assets() { return project_.assets(); }
    [[nodiscard]] ModelCache& models() { return project_.models(); }
    [[nodiscard]] const Schema& schema() const { return code_.registry()->schema(); }
    [[nodiscard]] Selection& selection() { return selection_; }
    [[nodiscard]] LongWork& long_work() { return long_work_; }

    [[nodiscard]] ProjectCode& code() { return code_; }
    [[nodiscard]] const ProjectCode& code() const { return code_; }
    [[nodiscard]] const StageStack& stages() const { return stages_; }
    [[nodiscard]] PlayMode& play_mode() { return play_; }
    [[nodiscard]] const PlayMode& play_mode() const { return play_; }
    [[nodiscard]] OpenDocuments& documents() { return documents_; }

    /// Where deleted files go. Until it is set, no file can be deleted. It must outlive the workspace.
    [[nodiscard]] Trash* trash() const { return trash_; }
    void set_trash(Trash& trash) { trash_ = &trash; }

    /// The stage that is being edited: the innermost prefab view, or else the scenes.
    [[nodiscard]] Stage& stage() { return stages_.top(); }
    [[nodiscard]] const Stage& stage() const { return stages_.top(); }

    // Play always shows the scenes. Prefab views wait behind it, and Stop goes back to them.
    [[nodiscard]] bool in_prefab_view() const { return stages_.shows_prefab() && !is_playing(); }
    [[nodiscard]] Stage& shown_stage() { return is_playing() ? stages_.scene_stage() : stage(); }

    // Entities. All handles belong to world(), and none may be kept past `world_replaced`.

    /// The play game during play, and otherwise the edit game.
    [[nodiscard]] Game& game() { return is_playing() ? *play_.game() : stage().game(); }
    [[nodiscard]] LiveWorld& world() { return game().world(); }

    /// The open scene that a scene of world() shows or was started from. Null for one that code loaded.
    [[nodiscard]] OpenScene* open_scene_of(const Scene& scene) const;

    /// What the document says of an entity. Null for one that code made.
    [[nodiscard]] const ResolvedEntity* resolved(const Entity& entity) const;

    /// What the Inspector shows: effective_fields() of the document's values, or during play of the live
    /// ones.
    [[nodiscard]] Value fields_of(const Entity& entity) const;

    /// One undo step, or a temporary change during play. An error is logged as well as returned.
    Result<> edit(std::string label, const EditFunction& commands);

    /// As edit(), for the prefab commands, which work in edit mode only.
    Result<> edit_prefabs(std::string label, const Scene& scene,
                          const std::function<Result<>(PrefabEdit&)>& commands);

    /// Makes one undo step of what `saves` writes to the project's file, even if it fails half way.
    [[nodiscard]] Result<> edit_project(std::string label, const std::function<Result<>(Project&)>& saves);

    // These do nothing during play. A gesture makes one undo step of all its edits.
    void begin_gesture(std::string label);
    void end_gesture() { stage().end_gesture(); }
    void cancel_gesture() { stage().cancel_gesture(); }
    void undo();
    void redo();

    /// In edit mode: shows the clips that selected entities are previewing, and puts attachments on their
    /// bones.
    void pose_previews();

    /// Whether advance() has anything to do. While it has not, the editor can sleep.
    [[nodiscard]] bool wants_frames();
    void advance(double seconds);

    /// Readable when files changed; then call poll_files(). -1 if the folder cannot be watched.
    [[nodiscard]] int file_descriptor() const { return project_.watcher_descriptor(); }
    void poll_files() { files_changed(project_.take_changed_files()); }

    /// Takes up changes to those files, without waiting for the watcher to report them.
    void files_changed(std::span<const std::filesystem::path> paths);

    /// Entities, values, scenes or the history may have changed. Frames of play do not notify it.
    Signal<> changed;

    /// world() is another one now. The old one lasts until the listeners return.
    Signal<> world_replaced;
    Signal<> assets_changed;

private:
    [[nodiscard]] bool is_playing() const { return play_.game() != nullptr; }
    void follow_written_files();
    void follow_new_code();

    OpenProject project_;
    ProjectCode code_{project_};
    LongWork long_work_;
    Trash* trash_ = nullptr;
    Selection selection_;
    StageStack stages_{project_, code_, selection_, long_work_};
    PlayMode play_{project_, code_, stages_, selection_, long_work_};
    OpenDocuments documents_{project_, code_, stages_, play_, long_work_};
    std::vector<Connection> connections_;
};

}  // namespace tenon

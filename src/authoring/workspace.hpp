// The editor without a window. It owns and connects the parts of an editing session, and sends each edit to
// the documents or, during play, to the play world. Widgets display its state, call it to make changes, and
// listen to its signals.
#pragma once

#include "authoring/inspector/inspector_lock.hpp"
#include "authoring/play/play_undo.hpp"
#include "authoring/timeline/timeline.hpp"
#include "authoring/workspace/open_documents.hpp"

namespace tenon {

class Trash;

class Workspace {
public:
    /// The new workspace has no scene. The project's code starts to build, and code().poll_build() loads it.
    Workspace(Project project, Log& log);
    ~Workspace();

    [[nodiscard]] Project& project() { return project_.settings(); }
    [[nodiscard]] Log& log() { return project_.log(); }
    [[nodiscard]] AssetLibrary& assets() { return project_.assets(); }
    [[nodiscard]] ModelCache& models() { return project_.models(); }
    [[nodiscard]] const Schema& schema() const { return code_.registry()->schema(); }
    [[nodiscard]] Selection& selection() { return selection_; }
    [[nodiscard]] LongWork& long_work() { return long_work_; }

    /// Returns what the Inspector shows and edits: the selection, unless the Inspector is locked.
    [[nodiscard]] const Selection& inspected() const {
        return inspector_lock_.locked() != nullptr ? *inspector_lock_.locked() : selection_;
    }
    [[nodiscard]] bool is_inspector_locked() const { return inspector_lock_.is_locked(); }
    void set_inspector_locked(bool locked);

    [[nodiscard]] ProjectCode& code() { return code_; }
    [[nodiscard]] const ProjectCode& code() const { return code_; }
    [[nodiscard]] const StageStack& stages() const { return stages_; }
    [[nodiscard]] PlayMode& play_mode() { return play_; }
    [[nodiscard]] const PlayMode& play_mode() const { return play_; }
    [[nodiscard]] Timeline& timeline() { return timeline_; }
    [[nodiscard]] OpenDocuments& documents() { return documents_; }

    /// The trash for deleted files. No file can be deleted until it is set. It must outlive the workspace.
    [[nodiscard]] Trash* trash() const { return trash_; }
    void set_trash(Trash& trash) { trash_ = &trash; }

    /// Returns the stage that is being edited: the innermost prefab view, or else the scenes' stage.
    [[nodiscard]] Stage& stage() { return stages_.top(); }
    [[nodiscard]] const Stage& stage() const { return stages_.top(); }

    // Play mode always shows the scenes. Prefab views stay open in the background, and Stop returns to them.
    [[nodiscard]] bool in_prefab_view() const { return stages_.shows_prefab() && !is_playing(); }
    [[nodiscard]] Stage& shown_stage() { return is_playing() ? stages_.scene_stage() : stage(); }

    // Entities. All handles belong to world(), and must not be kept after `world_replaced`.

    /// Returns the play game during play, otherwise the edit game.
    [[nodiscard]] Game& game() { return is_playing() ? *play_.game() : stage().game(); }
    [[nodiscard]] LiveWorld& world() { return game().world(); }

    /// Returns the open scene that a scene of world() shows or came from, or null if it is not open.
    [[nodiscard]] OpenScene* open_scene_of(const Scene& scene) const;

    /// Returns an entity as its document defines it, or null if code created it.
    [[nodiscard]] const ResolvedEntity* resolved(const Entity& entity) const;

    /// Returns the fields that the Inspector shows: effective_fields() of the document's values or, during
    /// play or a preview, of the live values.
    [[nodiscard]] Value fields_of(const Entity& entity) const;

    /// Runs the commands as one undo step. During play, the change is temporary. An error is both logged and
    /// returned.
    Result<> edit(std::string label, const EditFunction& commands);

    /// Like edit(), for the prefab commands, which work only in edit mode.
    Result<> edit_prefabs(std::string label, const Scene& scene,
                          const std::function<Result<>(PrefabEdit&)>& commands);

    /// Records what `saves` writes to tenon.json as one undo step, even if it fails halfway.
    [[nodiscard]] Result<> edit_project(std::string label, const std::function<Result<>(Project&)>& saves);

    // A gesture merges all its edits into one undo step.
    void begin_gesture(std::string label);
    void end_gesture();
    void cancel_gesture();

    // During play, these reach only the steps that were made since it began.
    void undo() { reverse(Direction::back); }
    void redo() { reverse(Direction::forward); }

    /// Returns the label of the step that undo() or redo() would reverse, or nothing if there is none.
    [[nodiscard]] std::optional<std::string> next_step(Direction direction) const;

    /// In edit mode, poses the selected entities with their preview clips, and moves attachments to their
    /// bones.
    void pose_previews();

    /// Returns true if advance() has work to do. Otherwise the editor can sleep.
    [[nodiscard]] bool wants_frames();
    void advance(double seconds);

    /// Becomes readable when files have changed; then call poll_files(). It is -1 if the folder cannot be
    /// watched.
    [[nodiscard]] int file_descriptor() const { return project_.watcher_descriptor(); }
    void poll_files() { files_changed(project_.take_changed_files()); }

    /// Processes changes to these files, without waiting for the watcher to report them.
    void files_changed(std::span<const std::filesystem::path> paths);

    /// Emitted when entities, values, scenes or the history may have changed. Not emitted for each frame of
    /// play.
    Signal<> changed;

    /// Emitted when world() becomes a different world. The old world stays valid until the listeners return.
    Signal<> world_replaced;
    Signal<> assets_changed;

private:
    [[nodiscard]] bool is_playing() const { return play_.game() != nullptr; }
    [[nodiscard]] std::vector<std::string> assets_among(std::span<const std::filesystem::path> paths);
    void reverse(Direction direction);
    void announce_world();
    void follow_written_files();
    void follow_new_code();

    OpenProject project_;
    ProjectCode code_{project_};
    LongWork long_work_;
    Trash* trash_ = nullptr;
    Selection selection_;
    InspectorLock inspector_lock_;
    StageStack stages_{project_, code_, selection_, long_work_};
    PlayMode play_{project_, code_, stages_, selection_, long_work_};
    Timeline timeline_{project_, code_, play_, long_work_};
    OpenDocuments documents_{project_, code_, stages_, play_, long_work_};
    std::vector<Connection> connections_;
};

}  // namespace tenon

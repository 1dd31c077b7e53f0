// The editor without a window: a project with its open scenes, its selection, play, and code that reloads.
// Widgets show what this holds, call it to change anything, and listen to its signals.
#pragma once

#include "assets/models/model_cache.hpp"
#include "authoring/stage.hpp"
#include "base/os/folder_watcher.hpp"
#include "project/code/reloader.hpp"

namespace tenon {

class PlayChanges;
struct PlayChange;
struct PlayRecord;

enum class PlayState : std::uint8_t { editing, playing, paused };
enum class OpenMode : std::uint8_t { replace, beside };

class Workspace {
public:
    /// Has no scene yet. The project's code is being built, and arrives through poll_build().
    Workspace(Project project, Log& log);
    ~Workspace();

    [[nodiscard]] Project& project() { return project_; }
    [[nodiscard]] Log& log() { return *log_; }
    [[nodiscard]] AssetLibrary& assets() { return assets_; }
    [[nodiscard]] ModelCache& models() { return models_; }
    [[nodiscard]] const Schema& schema() const { return reloader_.registry()->schema(); }
    [[nodiscard]] Selection& selection() { return selection_; }

    /// What is being edited: the innermost prefab view, or else the scenes.
    [[nodiscard]] Stage& stage() { return *stages_.back().stage; }
    [[nodiscard]] const Stage& stage() const { return *stages_.back().stage; }
    [[nodiscard]] Stage& scene_stage() const { return *stages_.front().stage; }

    /// The scenes, and then the prefab of each view from the outermost in: all that may need saving.
    [[nodiscard]] std::vector<OpenScene*> open_documents() const;

    // Among those. Each is null for one that is not open.
    [[nodiscard]] OpenScene* find_document(const Scene& edited) const;
    [[nodiscard]] OpenScene* find_document(const std::filesystem::path& file) const;

    /// The scenes', and then that of each view from the outermost in.
    [[nodiscard]] std::vector<Stage*> stages() const;

    [[nodiscard]] LongWork& long_work() { return long_work_; }

    // Scenes. None of these asks about unsaved changes, and each that opens or closes one ends play.

    /// Opens `file` if one is given. Otherwise, or if that cannot be loaded: the scenes that were open last
    /// time, or else the project's start scene, or else a new one.
    void open_first_scenes(const std::filesystem::path& file = {});

    /// After an error, what was open still is.
    [[nodiscard]] Result<> open_scene(const std::filesystem::path& file, OpenMode mode = OpenMode::replace);

    /// With a camera and a sun.
    void new_scene(OpenMode mode = OpenMode::replace);

    /// Beside the others, as a scene that has no file.
    [[nodiscard]] Result<> open_untitled(Document document);

    /// A new scene takes the place of the last.
    void close_scene(OpenScene& scene);

    [[nodiscard]] Result<> save_scene_as(OpenScene& scene, const std::filesystem::path& file);

    // Prefab views. Each shows one prefab in a world of its own, with its own history, in front of what was
    // being edited. Scenes see its changes once it is saved. Opening or closing a scene leaves them all.

    [[nodiscard]] bool shows_prefab() const { return stages_.size() > 1; }

    /// Outermost first.
    [[nodiscard]] std::vector<OpenScene*> prefab_views() const;
    [[nodiscard]] Result<> open_prefab(const std::filesystem::path& file);

    /// Keeps that many views, and asks nothing about the others.
    void leave_prefabs(std::size_t keep = 0);

    // Entities. All handles belong to world(), and none may be kept past `world_replaced`.

    /// The play world during play, and otherwise the edit world.
    [[nodiscard]] LiveWorld& world() { return play_ ? play_->world() : stage().world(); }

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

    // Play runs the scenes as they are, saved or not, in a world of its own. Stop discards that.

    [[nodiscard]] PlayState play_state() const { return play_state_; }
    void play();
    void pause();

    /// Pauses, and runs one frame.
    void step();
    void stop();

    /// Plays again from the start, with the same input and today's code and scenes, and pauses at this frame.
    /// From there on the store is no longer written to its file.
    void replay_to_here();

    /// Of the Game view.
    void set_screen_size(const Vec2& pixels);

    /// The edits of all plays since the last were kept or discarded, and the poses of the last play. Null if
    /// there is nothing, and during play.
    [[nodiscard]] const PlayChanges* play_changes() const;
    void discard_play_changes();

    // For the journal. They work during play too.
    [[nodiscard]] std::span<const PlayChange> unkept_play_edits() const;
    void restore_play_change(PlayChange change);

    /// One undo step, of the changes at those places in the list. An error is logged as well as returned.
    Result<> keep_play_changes(std::span<const std::size_t> chosen);

    /// In edit mode: shows the clips that selected entities are previewing, and puts attachments on their
    /// bones.
    void pose_previews();

    /// That of world().
    [[nodiscard]] Game& game() { return play_ ? *play_ : stage().game(); }

    /// Whether advance() has anything to do. While it has not, the editor can sleep.
    [[nodiscard]] bool wants_frames();
    void advance(double seconds);

    // The world outside.

    /// Readable when files changed; then call poll_files(). -1 if the folder cannot be watched.
    [[nodiscard]] int file_descriptor() const { return watcher_ ? watcher_->descriptor() : -1; }
    void poll_files();

    /// Takes up changes to those files, without waiting for the watcher to tell.
    void files_changed(std::span<const std::filesystem::path> paths);

    [[nodiscard]] const Reloader& reloader() const { return reloader_; }
    void rebuild();
    void set_debug_build(bool debug);

    /// While they are off, the project's code is neither built nor run. Its values are kept.
    void set_plugins_enabled(bool enabled);

    /// Call it often while the reloader is building.
    void poll_build();
    void wait_for_build();

    /// Entities, values, scenes or the history may have changed; not for frames of play.
    Signal<> changed;

    /// world() is another one now. The old one lasts until the listeners return.
    Signal<> world_replaced;

    /// Before the play world is made, so before any of its code has run.
    Signal<> about_to_play;
    Signal<> play_state_changed;
    Signal<> assets_changed;
    Signal<> build_changed;

    /// schema() is another one now. The old one lasts until the listeners return.
    Signal<> types_changed;

private:
    struct StageLevel {
        std::unique_ptr<Stage> stage;
        std::array<Connection, 3> connections;
        std::vector<EntityKey> selected_below;  // to go back to
    };

    [[nodiscard]] StageLevel make_stage();
    [[nodiscard]] Connection pulse_with(LiveWorld& world);
    void read_project_again();
    void resolve_again();
    void follow_file(Stage& owner, OpenScene& scene);
    void show(std::unique_ptr<OpenScene> scene, OpenMode mode);
    void remember_open_scenes();
    void report_problems();
    void follow_scene_files();
    void advance_build(const std::function<std::shared_ptr<const Registry>()>& poll);
    [[nodiscard]] GameSettings settings_for_play();
    void begin_play(const GameSettings& settings);
    void set_play_state(PlayState state);
    void pause_after_crash();
    void watch_packages();

    Project project_;
    Log* log_;
    std::optional<os::FolderWatcher> watcher_;  // Before what reads files, so that no change slips between.
    AssetLibrary assets_;
    ModelCache models_;
    Reloader reloader_;
    LongWork long_work_;
    Selection selection_;
    std::vector<StageLevel> stages_;  // The scenes' comes first.

    Vec2 screen_size_{1280, 720};
    std::unique_ptr<Game> play_;
    std::vector<std::pair<Scene, Scene>> played_scenes_;  // each with the edited one that it started from
    PlayState play_state_ = PlayState::editing;
    std::unique_ptr<PlayRecord> play_record_;
    std::uint64_t crashes_seen_ = 0;

    /// Until the code has loaded, every one of its types would be reported as unknown.
    bool problems_due_ = false;
};

}  // namespace tenon

// Implements Saves for a game. It copies the world between two frames, and another thread encodes and writes
// the copy.
#pragma once

#include "render/view/view.hpp"
#include "runtime/levels/level_loader.hpp"
#include "runtime/saves/save_slots.hpp"

#include <tenon/saves.hpp>

#include <future>
#include <set>

namespace tenon {

class SavedGames final : public Saves {
public:
    /// The start of the path of a SaveSlot::thumbnail. No file of a project has such a path.
    static constexpr std::string_view thumbnail_prefix = "/saved-games/";

    struct Settings {
        std::filesystem::path folder;  ///< Empty to keep the slots in memory.
        bool reports_unsaved_work = true;
        OpenSceneFinder open_scene;
    };

    SavedGames(LiveWorld& world, LevelLoader& levels, RecordedSaves& recorded, Settings settings);
    SavedGames(const SavedGames&) = delete;
    SavedGames& operator=(const SavedGames&) = delete;
    /// Waits until everything is written.
    ~SavedGames();

    bool load(std::string_view slot) override;
    bool remove(std::string_view slot) override;
    [[nodiscard]] bool has(std::string_view slot) override;
    [[nodiscard]] std::vector<SaveSlot> slots() override;
    [[nodiscard]] bool saving() const override;

    bool request_save(std::string_view slot, Value fields);
    [[nodiscard]] const Value& fields_of(std::string_view slot) { return slots_.header(slot)["fields"]; }
    [[nodiscard]] std::shared_ptr<const Image> thumbnail(std::string_view slot) {
        return slots_.thumbnail(slot);
    }

    /// From now on, the slots are kept in that folder.
    void use_folder(const std::filesystem::path& folder) {
        settings_.folder = folder;
        slots_.use_folder(folder);
    }

    /// Carries out the saves and loads that the frame asked for, and announces the writes that have finished.
    /// Returns the outcome of each of those, for the recording. In a replay, pass the recorded outcomes. With
    /// `waits`, all writes finish in this frame.
    [[nodiscard]] std::vector<Value> end_frame(const std::vector<Value>* recorded, bool waits);

    // These two act at once. Do not call them during a frame.

    /// Writes a saved game that has no time, thumbnail or fields, so equal worlds give equal files.
    [[nodiscard]] Result<> save_to(const std::filesystem::path& file);

    /// `game` is a SaveFile::game. After an error, the world has not changed.
    [[nodiscard]] Result<> restore(const Value& game, std::string_view slot = {});

    /// Renders the game's view at that size. If this is not set, slots get no thumbnail.
    std::function<Result<Image>(PixelSize)> render_thumbnail;

private:
    struct Request {
        std::string slot;
        bool is_save = false;
        Value fields;
    };

    struct Write {
        std::string slot;
        std::shared_future<Result<SaveFile>> done;
        bool is_removed = false;
    };

    bool save_with(std::string_view slot, const ValueType* type, void* fields) override;
    void read_fields(std::string_view slot, const ValueType& type, void* fields) override;

    [[nodiscard]] bool accepts(std::string_view verb, std::string_view slot);
    [[nodiscard]] bool is_about_to_hold(std::string_view slot) const;
    [[nodiscard]] Diagnostic refusal(std::string_view verb, std::string_view slot,
                                     std::string_view cause) const;

    /// Copies the world. The returned function encodes the copy, and any thread may call it.
    [[nodiscard]] std::function<Result<Value>()> capture();
    void begin_write(const Request& request);
    [[nodiscard]] Value announce_oldest_write(const Value& recorded);
    void load_now(const std::string& slot);

    LiveWorld* world_;
    LevelLoader* levels_;
    Settings settings_;
    SaveSlots slots_;
    std::deque<Request> requests_;
    std::deque<Write> writes_;
    std::set<std::string> reported_;
};

}  // namespace tenon

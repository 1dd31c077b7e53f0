// The slots of saved games: a folder with one file for each, or only memory.
//
// The folder is listed once, and each file is read at most once for loading. What was found there goes into
// the recording, so that a replay needs no files.
#pragma once

#include "runtime/replay/recording.hpp"
#include "runtime/saves/save_file.hpp"

#include <tenon/image.hpp>

namespace tenon {

/// Returns the folder of the saved games that belong with a file of save data, or an empty path for no file.
[[nodiscard]] std::filesystem::path saves_folder_for(std::filesystem::path store_file);

class SaveSlots {
public:
    /// Without a folder, the slots start as `recorded` lists them. Otherwise this fills in `recorded`.
    SaveSlots(std::filesystem::path folder, RecordedSaves& recorded)
        : folder_(std::move(folder)), recorded_(&recorded) {}

    void use_folder(std::filesystem::path folder) { folder_ = std::move(folder); }

    [[nodiscard]] static Result<> check_name(std::string_view name);

    /// Returns an empty path if there is no folder.
    [[nodiscard]] std::filesystem::path file_of(std::string_view name) const;

    /// A header is the "slot" object of the file, or else has the key "problem". It is absent for an empty
    /// slot.
    [[nodiscard]] const Value& header(std::string_view name);
    [[nodiscard]] std::vector<std::string> names();

    /// Returns the saved game in a slot that is not empty.
    [[nodiscard]] Result<Value> game(std::string_view name);

    /// Returns a plain image if the slot has no thumbnail.
    [[nodiscard]] std::shared_ptr<const Image> thumbnail(std::string_view name);

    /// Call this when the slot's file has been written.
    void put(std::string_view name, SaveFile save);
    [[nodiscard]] Result<> remove(std::string_view name);

private:
    struct Slot {
        Value header;
        Value game;  // Absent until it is needed.
        std::string thumbnail_file;
        std::shared_ptr<const Image> thumbnail;
    };

    void list_once();
    void list_folder();

    std::filesystem::path folder_;
    RecordedSaves* recorded_;
    std::map<std::string, Slot, std::less<>> slots_;
    bool is_listed_ = false;
};

}  // namespace tenon

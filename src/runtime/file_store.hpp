// A game's Store (its save data), kept in a file.
#pragma once

#include "project/project.hpp"
#include "world/live_world.hpp"

#include <tenon/store.hpp>

namespace tenon {

// These return paths in the user's data folder. The save data file is named after the project's store_name(),
// and an exported game's log after the project's name. Both are empty if the user has no home folder.
[[nodiscard]] std::filesystem::path store_file_of(const Project& project);
[[nodiscard]] std::filesystem::path log_file_of(const Project& project);

/// Keeps the save data when a project is renamed, if the file is named after the project. It
/// records the project's name under the id of the start scene. If the name has changed since then and has no
/// save data yet, the old name's save data is copied. If no name is recorded yet, it tries the project's
/// former_names().
[[nodiscard]] Result<> carry_store_over_rename(const Project& project);

class FileStore final : public Store {
public:
    /// Without a file, the store starts with `values` and saves nothing. A damaged file is reported and
    /// backed up.
    FileStore(LiveWorld& world, std::filesystem::path file, const Value& values);
    FileStore(const FileStore&) = delete;
    FileStore& operator=(const FileStore&) = delete;
    ~FileStore();

    [[nodiscard]] bool has(std::string_view key) const override { return values_.contains(key); }
    [[nodiscard]] std::vector<std::string> keys() const override;
    void remove(std::string_view key) override { put(key, {}); }
    bool save() override;
    void read(std::string_view key, const ValueType& type, void* value) const override;
    void write(std::string_view key, const ValueType& type, void* value) override;

    /// Returns an absent value if there is no such key.
    [[nodiscard]] const Value& value_of(std::string_view key) const;

    /// Returns all keys and values as one object.
    [[nodiscard]] Value values() const;

    void put(std::string_view key, const Value& value);

    /// Like put(), but rejects a value that could not be read back, because it would make the whole file
    /// unreadable.
    void put_checked(std::string_view key, const Value& saved);

    /// The values are written there after their next change.
    void use_file(std::filesystem::path file) {
        file_ = std::move(file);
        changed_ = false;
    }

    /// Saves any changes, at most once per second.
    void end_frame();

private:
    void load();
    void assign(const Value& values);

    LiveWorld* world_;
    std::filesystem::path file_;
    std::map<std::string, Value, std::less<>> values_;
    bool changed_ = false;
    double seconds_to_next_save_ = 0;
};

}  // namespace tenon

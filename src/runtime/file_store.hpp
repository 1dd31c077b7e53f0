// The Store of a game, and the file that keeps it.
#pragma once

#include "project/project.hpp"
#include "world/live_world.hpp"

#include <tenon/store.hpp>

namespace tenon {

// In the user's data folder: the store by the project's store_name(), and an exported game's log by its name.
// Each is empty if the user has no home.
[[nodiscard]] std::filesystem::path store_file_of(const Project& project);
[[nodiscard]] std::filesystem::path log_file_of(const Project& project);

/// For a project whose store goes by its name, as in Tenon 0.1. It notes that name under the id of the start
/// scene. If the name has changed since and has no store yet, the former name's store is copied to it.
/// Until there is a note, it tries the project's former_names().
[[nodiscard]] Result<> carry_store_over_rename(const Project& project);

class FileStore final : public Store {
public:
    /// With no file it starts with `values`, and keeps nothing. A damaged file is reported and set aside.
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

    /// Absent if there is no such key.
    [[nodiscard]] const Value& value_of(std::string_view key) const;

    /// All of them, as an object.
    [[nodiscard]] Value values() const;

    void put(std::string_view key, const Value& value);

    /// As put(), but what could not be read back is refused: it would cost the player all the rest.
    void put_checked(std::string_view key, const Value& saved);

    /// Saves changes, but not twice in a second.
    void end_frame();

private:
    void load();
    void assign(const Value& values);

    LiveWorld* world_;
    std::filesystem::path file_;
    std::map<std::string, Value, std::less<>> values_;
    bool changed_ = false;
    double next_save_ = 0;
};

}  // namespace tenon

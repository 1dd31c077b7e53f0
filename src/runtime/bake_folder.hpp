// Implements BakeCache with a file for each entry.
#pragma once

#include <tenon/bake_cache.hpp>

#include <filesystem>
#include <mutex>

namespace tenon {

class BakeFolder final : public BakeCache, public std::enable_shared_from_this<BakeFolder> {
public:
    /// Uses an exported game's entries, or else the local cache of the project in `root`.
    BakeFolder(std::filesystem::path root, bool is_exported)
        : root_(std::move(root)), is_exported_(is_exported) {}

    /// From now on, each entry that is read or written is also written to `folder`.
    void copy_entries_to(std::filesystem::path folder) { copies_ = std::move(folder); }

    [[nodiscard]] std::optional<std::string> read(std::uint64_t key) override;
    void write(std::uint64_t key, std::string_view bytes) override;

private:
    [[nodiscard]] std::filesystem::path folder() const;
    void remove_unused_entries() const;

    std::filesystem::path root_;
    bool is_exported_;
    std::filesystem::path copies_;
    std::once_flag has_tidied_;
};

}  // namespace tenon

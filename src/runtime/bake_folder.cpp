#include "runtime/bake_folder.hpp"

#include "base/file.hpp"
#include "base/hash.hpp"
#include "base/id.hpp"
#include "project/exported.hpp"
#include "world/systems/services.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

namespace fs = std::filesystem;

/// A file is the hash of its entry, in hex, followed by the entry.
constexpr std::size_t checksum_digits = 16;

std::string checksum_of_entry(std::string_view bytes) {
    return to_string(Id{hash_bytes(bytes)});
}

/// A failure is ignored, because the data is just baked again.
void write_entry(const fs::path& folder, std::uint64_t key, std::string_view bytes) {
    if (std::error_code ignored; !folder.empty()) {
        fs::create_directories(folder, ignored);
        std::ignore =
            write_scratch_file(folder / to_string(Id{key}), concat(checksum_of_entry(bytes), bytes));
    }
}

}  // namespace

std::shared_ptr<BakeCache> BakeCache::of(const World& world) {
    return required_service<BakeFolder>(world).shared_from_this();
}

std::uint64_t BakeCache::key_of(std::string_view input) {
    return hash_bytes(input);
}

fs::path BakeFolder::folder() const {
    return is_exported_ ? root_.parent_path() / exported::baked_folder : root_ / ".tenon/cache/baked";
}

std::optional<std::string> BakeFolder::read(std::uint64_t key) {
    const fs::path file = folder() / to_string(Id{key});
    const std::string content = read_file(file).value_or("");
    std::string bytes = content.substr(std::min(checksum_digits, content.size()));
    if (!content.starts_with(checksum_of_entry(bytes))) {
        return std::nullopt;
    }
    if (std::error_code ignored; !is_exported_) {
        fs::last_write_time(file, fs::file_time_type::clock::now(), ignored);
    }
    write_entry(copies_, key, bytes);
    return bytes;
}

void BakeFolder::write(std::uint64_t key, std::string_view bytes) {
    if (!is_exported_ &&
        stamp_of(root_ / ".tenon/.gitignore")) {  // Without that file, git would see the entries.
        std::call_once(has_tidied_, [this] { remove_unused_entries(); });
        write_entry(folder(), key, bytes);
    }
    write_entry(copies_, key, bytes);
}

void BakeFolder::remove_unused_entries() const {
    const auto oldest = fs::file_time_type::clock::now() - std::chrono::weeks{2};
    std::error_code error;
    for (fs::directory_iterator entry{folder(), error}, end; entry != end; entry.increment(error)) {
        if (entry->last_write_time(error) < oldest) {
            fs::remove(entry->path(), error);
        }
    }
}

}  // namespace tenon

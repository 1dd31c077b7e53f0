// Reading and writing whole files, with errors that name the file and the cause.
#pragma once

#include <tenon/diagnostic.hpp>

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace tenon {

inline constexpr std::size_t max_file_size = std::size_t{1} << 30U;

/// Refuses a file over max_file_size unread. The result has `spare` bytes of capacity past its end.
[[nodiscard]] Result<std::string> read_file(const std::filesystem::path& path, std::size_t spare = 0);

/// Replaces the file atomically and durably: after a failure or a power cut it holds all of the old content
/// or all of the new. Keeps its permissions, writes through a symbolic link, and makes missing folders.
[[nodiscard]] Result<> write_file(const std::filesystem::path& path, std::string_view content);

/// The two halves of write_file(). The new content waits on the disk beside the file, and is removed again
/// unless it is committed.
class StagedFile {
public:
    [[nodiscard]] static Result<StagedFile> write(const std::filesystem::path& path,
                                                  std::string_view content);

    StagedFile(StagedFile&& other) noexcept;
    StagedFile& operator=(StagedFile&&) = delete;
    ~StagedFile();

    [[nodiscard]] Result<> commit();

private:
    StagedFile() = default;

    [[nodiscard]] std::unexpected<Diagnostic> failure() const;

    std::filesystem::path path_;
    std::filesystem::path target_;     // With links resolved.
    std::filesystem::path temporary_;  // Empty once it is committed.
    bool replaces_ = false;
};

// These two do not wait for the disk. What they write outlasts the process, but perhaps not a power cut.

/// Replaces the file atomically. Its folder must exist.
[[nodiscard]] Result<> write_scratch_file(const std::filesystem::path& path, std::string_view content);

/// The file must exist. After a failure it may hold a part of `content`.
[[nodiscard]] Result<> append_to_file(const std::filesystem::path& path, std::string_view content);

/// Tells cheaply whether a file was written or replaced.
struct FileStamp {
    std::uint64_t inode = 0;
    std::uint64_t size = 0;
    std::int64_t modified_ns = 0;

    bool operator==(const FileStamp&) const = default;
};

/// Empty if there is no such file.
[[nodiscard]] std::optional<FileStamp> stamp_of(const std::filesystem::path& path);

/// Absolute, with no "." or ".." and no trailing slash, and with links resolved in the folders that exist.
[[nodiscard]] std::filesystem::path full_path(const std::filesystem::path& path);

/// Whether `path` is `folder` or lies below it, going by their spelling alone.
[[nodiscard]] bool lies_within(const std::filesystem::path& path, const std::filesystem::path& folder);

/// Files as they were when read. One that was missing has no stamp.
using SourceStamps = std::map<std::filesystem::path, std::optional<FileStamp>>;

[[nodiscard]] bool are_current(const SourceStamps& sources);

/// Fails if `head`, the start of that file, is what Git LFS leaves in place of a file that it has not
/// fetched.
[[nodiscard]] Result<> check_fetched(std::string_view head, const std::filesystem::path& file);

}  // namespace tenon

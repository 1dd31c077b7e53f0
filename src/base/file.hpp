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

/// Fails without reading if the file is larger than max_file_size. The returned string has `spare` bytes of
/// extra capacity.
[[nodiscard]] Result<std::string> read_file(const std::filesystem::path& path, std::size_t spare = 0);

/// Replaces the file atomically and durably: after a failure or a power cut, it has either all of the old
/// content or all of the new. Keeps the file's permissions, follows symbolic links and creates missing
/// folders.
[[nodiscard]] Result<> write_file(const std::filesystem::path& path, std::string_view content);

/// Splits write_file() into two steps. write() puts the new content in a temporary file beside the target,
/// and commit() replaces the target. The temporary file is deleted if it is never committed.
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
    std::filesystem::path target_;     // The path with symbolic links resolved.
    std::filesystem::path temporary_;  // Empty after commit().
    bool replaces_ = false;
};

// The next two functions do not flush to disk. Their data survives the end of the process, but may be lost in
// a power cut.

/// Replaces the file atomically. Its folder must exist.
[[nodiscard]] Result<> write_scratch_file(const std::filesystem::path& path, std::string_view content);

/// The file must exist. After a failure, it may contain only part of `content`.
[[nodiscard]] Result<> append_to_file(const std::filesystem::path& path, std::string_view content);

/// File metadata that shows cheaply whether a file was modified or replaced.
struct FileStamp {
    std::uint64_t inode = 0;
    std::uint64_t size = 0;
    std::int64_t modified_ns = 0;

    bool operator==(const FileStamp&) const = default;
};

/// Returns nullopt if the file does not exist.
[[nodiscard]] std::optional<FileStamp> stamp_of(const std::filesystem::path& path);

/// Returns the absolute path without ".", ".." or a trailing slash. Symbolic links are resolved in the
/// folders that exist.
[[nodiscard]] std::filesystem::path full_path(const std::filesystem::path& path);

/// Returns whether `path` is `folder` or is inside it. Only compares the paths, without accessing the disk.
[[nodiscard]] bool lies_within(const std::filesystem::path& path, const std::filesystem::path& folder);

/// The stamps of files at the time they were read. A file that was missing has no stamp.
using SourceStamps = std::map<std::filesystem::path, std::optional<FileStamp>>;

[[nodiscard]] bool are_current(const SourceStamps& sources);

/// Fails if `head`, the first bytes of `file`, is a Git LFS pointer, which means that the real content has
/// not been fetched.
[[nodiscard]] Result<> check_fetched(std::string_view head, const std::filesystem::path& file);

}  // namespace tenon

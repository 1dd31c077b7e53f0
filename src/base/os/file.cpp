#include "base/file.hpp"

#include "base/id.hpp"
#include "base/os/arena.hpp"
#include "base/os/descriptor.hpp"

#include <tenon/text.hpp>

#include <fcntl.h>
#include <sys/stat.h>

#include <cerrno>

namespace tenon {
namespace {

namespace fs = std::filesystem;

std::string last_error() {
    return std::generic_category().message(errno);
}

bool write_all(int descriptor, std::string_view content) {
    while (!content.empty()) {
        const ssize_t written = ::write(descriptor, content.data(), content.size());
        if (written < 0 && errno != EINTR) {
            return false;
        }
        content.remove_prefix(written < 0 ? 0 : static_cast<std::size_t>(written));
    }
    return true;
}

}  // namespace

Result<std::string> read_file(const fs::path& path, std::size_t spare) {
    const os::Descriptor file{::open(path.c_str(), O_RDONLY | O_CLOEXEC)};
    struct stat status{};
    if (!file || ::fstat(file.get(), &status) != 0) {
        return fail(concat("cannot read the file: ", last_error()), path);
    }
    std::string content;
    // A pipe has no size, and a file may grow while it is read, so read to the end regardless of the expected
    // size.
    auto expected = static_cast<std::size_t>(status.st_size);
    for (ssize_t count = 1; count != 0;) {
        const std::size_t filled = content.size();
        if (std::max(expected, filled) > max_file_size) {
            return fail("the file is over the size limit of 1 GiB; split it into several", path);
        }
        expected = filled > expected ? 2 * filled : expected;
        content.resize_and_overwrite(expected + 1 + spare, [&](char* data, std::size_t size) {
            os::prepare_pages(data + filled, size - filled);
            count = ::read(file.get(), data + filled, size - spare - filled);
            return filled + (count < 0 ? 0 : static_cast<std::size_t>(count));
        });
        if (count < 0 && errno != EINTR) {
            return fail(concat("cannot read the file: ", last_error()), path);
        }
    }
    return content;
}

Result<> write_file(const fs::path& path, std::string_view content) {
    return StagedFile::write(path, content).and_then([](StagedFile file) { return file.commit(); });
}

Result<StagedFile> StagedFile::write(const fs::path& path, std::string_view content) {
    std::error_code error;
    StagedFile staged;
    staged.path_ = path;
    staged.target_ = fs::is_symlink(path, error) ? fs::weakly_canonical(path, error) : full_path(path);
    if (fs::create_directories(staged.target_.parent_path(), error); error) {
        return fail(concat("cannot make the file's folder: ", error.message()), path);
    }
    struct stat old{};
    staged.replaces_ = ::stat(staged.target_.c_str(), &old) == 0;
    if (staged.replaces_ && !S_ISREG(old.st_mode) && !S_ISDIR(old.st_mode)) {
        return fail("cannot save: this is a device, a pipe or a socket; give the name of an ordinary file",
                    path);
    }
    if (staged.replaces_ && (old.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0) {
        return fail("cannot save: the file is read-only; make it writable, or save under another name", path);
    }

    staged.temporary_ =
        staged.target_.parent_path() / concat('.', to_string(IdSource{}.next()), ".tenon-tmp");
    os::Descriptor file{::open(staged.temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)};
    if (file && staged.replaces_) {
        ::fchmod(file.get(), old.st_mode & 07777U);  // May fail, since some file systems have no permissions.
    }
    if (!file || !write_all(file.get(), content) || ::fsync(file.get()) != 0 || !file.close()) {
        return staged.failure();
    }
    return staged;
}

StagedFile::StagedFile(StagedFile&& other) noexcept
    : path_(std::move(other.path_)), target_(std::move(other.target_)),
      temporary_(std::exchange(other.temporary_, {})), replaces_(other.replaces_) {}

StagedFile::~StagedFile() {
    if (!temporary_.empty()) {
        ::unlink(temporary_.c_str());
    }
}

Result<> StagedFile::commit() {
    if (::rename(temporary_.c_str(), target_.c_str()) != 0) {
        return failure();
    }
    temporary_.clear();

    // The rename is only durable once the folder is flushed too. Some file systems cannot flush a folder.
    const os::Descriptor folder{::open(target_.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
    if (folder && ::fsync(folder.get()) != 0 && errno != EINVAL) {
        return fail(concat("the file is written, but may not survive a power cut: ", last_error()), path_);
    }
    return {};
}

std::unexpected<Diagnostic> StagedFile::failure() const {
    return fail(concat("cannot save: ", last_error(), replaces_ ? "; the old file is unchanged" : ""), path_);
}

Result<> write_scratch_file(const fs::path& path, std::string_view content) {
    fs::path temporary = path;
    temporary += concat('.', to_string(IdSource{}.next()));
    os::Descriptor file{::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)};
    if (!file || !write_all(file.get(), content) || !file.close() ||
        ::rename(temporary.c_str(), path.c_str()) != 0) {
        const std::string cause = last_error();
        ::unlink(temporary.c_str());
        return fail(concat("cannot write the file: ", cause), path);
    }
    return {};
}

Result<> append_to_file(const fs::path& path, std::string_view content) {
    os::Descriptor file{::open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC)};
    if (!file || !write_all(file.get(), content) || !file.close()) {
        return fail(concat("cannot write the file: ", last_error()), path);
    }
    return {};
}

std::optional<FileStamp> stamp_of(const fs::path& path) {
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0) {
        return std::nullopt;
    }
    return FileStamp{
        .inode = status.st_ino,
        .size = static_cast<std::uint64_t>(status.st_size),
        .modified_ns = (status.st_mtim.tv_sec * 1'000'000'000) + status.st_mtim.tv_nsec,
    };
}

fs::path full_path(const fs::path& path) {
    std::error_code error;
    const fs::path absolute = fs::absolute(path.empty() ? "." : path, error);
    const bool is_file = absolute.has_filename() && !fs::is_directory(absolute, error);
    fs::path resolved = fs::weakly_canonical(is_file ? absolute.parent_path() : absolute, error);
    resolved = error ? absolute.lexically_normal() : is_file ? resolved / absolute.filename() : resolved;
    return resolved.has_filename() ? resolved : resolved.parent_path();
}

bool are_current(const SourceStamps& sources) {
    return std::ranges::all_of(sources,
                               [](const auto& source) { return stamp_of(source.first) == source.second; });
}

Result<> check_fetched(std::string_view head, const fs::path& file) {
    if (head.starts_with("version https://git-lfs")) {
        return fail("this is a Git LFS pointer, not the file itself; run `git lfs pull`", file, 1);
    }
    return {};
}

bool lies_within(const fs::path& path, const fs::path& folder) {
    return std::ranges::mismatch(folder, path).in1 == folder.end();
}

}  // namespace tenon

// A new folder that only this user can read. The folder and its contents are deleted when this object is
// destroyed.
#pragma once

#include <tenon/diagnostic.hpp>

#include <utility>

namespace tenon::os {

class TemporaryFolder {
public:
    [[nodiscard]] static Result<TemporaryFolder> make();

    TemporaryFolder(TemporaryFolder&& other) noexcept : path_(std::exchange(other.path_, {})) {}
    TemporaryFolder& operator=(TemporaryFolder&&) = delete;
    ~TemporaryFolder();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    explicit TemporaryFolder(std::filesystem::path path) : path_(std::move(path)) {}

    std::filesystem::path path_;
};

}  // namespace tenon::os

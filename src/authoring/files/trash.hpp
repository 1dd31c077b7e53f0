// The interface to the trash, from which deleted files can be restored.
#pragma once

#include <tenon/diagnostic.hpp>

namespace tenon {

class Trash {
public:
    /// Moves a file or folder to the trash and returns its new path. On error, the file is not moved.
    [[nodiscard]] virtual Result<std::filesystem::path> put(const std::filesystem::path& file) = 0;

    /// `trashed` is a path that put() returned. `file` must not exist.
    [[nodiscard]] virtual Result<> restore(const std::filesystem::path& trashed,
                                           const std::filesystem::path& file) = 0;

protected:
    ~Trash() = default;
};

}  // namespace tenon

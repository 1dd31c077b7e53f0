// Where deleted files go, so that they can be had back.
#pragma once

#include <tenon/diagnostic.hpp>

namespace tenon {

class Trash {
public:
    /// Takes a file or folder, and tells where it is now. After an error it is where it was.
    [[nodiscard]] virtual Result<std::filesystem::path> put(const std::filesystem::path& file) = 0;

    /// `trashed` is from put(). Nothing is at `file`.
    [[nodiscard]] virtual Result<> restore(const std::filesystem::path& trashed,
                                           const std::filesystem::path& file) = 0;

protected:
    ~Trash() = default;
};

}  // namespace tenon

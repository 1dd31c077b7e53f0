// Changes several files as one transaction: either all changes are made, or none.
#pragma once

#include <tenon/diagnostic.hpp>

#include <variant>
#include <vector>

namespace tenon {

class FileBatch {
public:
    // These functions only queue a step. Steps run in the order added, so write to a file before moving it.

    /// Writes a file in the same way as write_file().
    void write(std::filesystem::path file, std::string content);

    /// Moves a file, a symbolic link or a folder. Never overwrites anything, and creates missing folders.
    void move(std::filesystem::path from, std::filesystem::path to);

    /// Changes the target of a symbolic link.
    void relink(std::filesystem::path link, std::filesystem::path target);

    /// Writes all new content to temporary files first, so that only renames remain. If a step then fails,
    /// the earlier steps are rolled back. Ctrl+C and SIGTERM are deferred until the commit ends.
    [[nodiscard]] Result<> commit() const;

private:
    struct Write {
        std::filesystem::path file;
        std::string content;
    };
    struct Move {
        std::filesystem::path from;
        std::filesystem::path to;
    };
    struct Relink {
        std::filesystem::path link;
        std::filesystem::path target;
    };
    class Commit;

    std::vector<std::variant<Write, Move, Relink>> steps_;
};

}  // namespace tenon

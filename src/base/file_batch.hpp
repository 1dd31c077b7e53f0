// Changes to several files that all happen, or none.
#pragma once

#include <tenon/diagnostic.hpp>

#include <variant>
#include <vector>

namespace tenon {

class FileBatch {
public:
    // These only add a step. Steps run in the order added, so write to a file before moving it.

    /// As write_file().
    void write(std::filesystem::path file, std::string content);

    /// Moves a file, a link or a folder. It never replaces anything, and makes missing folders.
    void move(std::filesystem::path from, std::filesystem::path to);

    /// Gives a symbolic link another target.
    void relink(std::filesystem::path link, std::filesystem::path target);

    /// Puts all new content on the disk first, so that only renaming is left. If a step then fails, those
    /// before it are taken back. Ctrl+C and SIGTERM wait until it is over.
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

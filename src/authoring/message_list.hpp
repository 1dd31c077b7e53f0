// What the Console lists: the latest messages, counted, filtered and with repeats collapsed. Adding one takes
// constant time and memory is bounded, whatever the code being played logs.
#pragma once

#include <tenon/diagnostic.hpp>
#include <tenon/entity.hpp>

#include <array>
#include <deque>
#include <memory>
#include <unordered_map>
#include <vector>

namespace tenon {

class Workspace;

struct MessageFilter {
    std::array<bool, 3> levels{true, true, true};  ///< By Severity.
    std::string text;                              ///< In any letter case.
    bool collapse = true;
};

class MessageList {
public:
    /// For each level, so that a flood of notes pushes no error out.
    static constexpr std::size_t most_kept = 3000;

    struct Message {
        Diagnostic diagnostic;
        std::string text;  ///< With its file and line in front.
        std::string folded_text;
        std::size_t times = 0;
    };

    struct Row {
        std::uint64_t serial = 0;  ///< Rises with time, and stays the same for as long as the row is listed.
        std::shared_ptr<const Message> message;
    };

    /// Files below `root` are named from there.
    explicit MessageList(std::filesystem::path root) : root_(std::move(root)) {}

    void add(const Diagnostic& diagnostic);
    void clear() { levels_ = {}; }

    /// Drops the errors at lines of C++, which come again if they still stand, and lets notes that repeat an
    /// earlier one have a new row.
    void note_new_build();

    /// Since the last clear(), including those no longer kept.
    [[nodiscard]] std::size_t count(Severity severity) const;

    /// Oldest first.
    [[nodiscard]] std::vector<Row> rows(const MessageFilter& filter) const;

private:
    struct Level {
        std::size_t count = 0;
        std::deque<Row> all;
        std::deque<Row> distinct;
        std::unordered_map<std::string, std::shared_ptr<Message>> distinct_by_key;
    };

    [[nodiscard]] std::string text_of(const Diagnostic& diagnostic) const;

    std::filesystem::path root_;
    std::array<Level, 3> levels_;
    std::uint64_t last_serial_ = 0;
};

/// The entity of the workspace's present world that a message is about. Empty if there is none, or no longer.
[[nodiscard]] Entity subject_of(const Diagnostic& diagnostic, Workspace& workspace);

}  // namespace tenon

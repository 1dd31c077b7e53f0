// The messages that the Console lists: the latest ones, counted, filtered, and with repeats collapsed. Adding
// a message takes constant time, and memory use is bounded however much the game logs.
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

enum class MessageKind : std::uint8_t { logged, prompt_input, prompt_output };

/// A frame of a play session. See RunStart::session.
struct PlayFrame {
    std::uint64_t session = 0;  ///< 0 for a message from outside play mode.
    std::uint64_t frame = 0;
};

struct MessageFilter {
    std::array<bool, 3> levels{true, true, true};  ///< Indexed by Severity.
    std::string text;                              ///< Case-insensitive.
    bool collapse = true;
};

class MessageList {
public:
    /// The limit applies to each severity separately, so that a flood of info messages cannot push out
    /// errors.
    static constexpr std::size_t most_kept = 3000;

    struct Message {
        Diagnostic diagnostic;
        std::string text;  ///< Prefixed with the file and line.
        std::string folded_text;
        std::size_t times = 0;
        MessageKind kind = MessageKind::logged;
        PlayFrame first_when;  ///< The first time in the latest play session that had it.
    };

    struct Row {
        std::uint64_t serial = 0;  ///< Increases over time. A row keeps its serial while it is listed.
        std::shared_ptr<const Message> message;
        PlayFrame when;
        bool stands_for_repeats = false;
    };

    /// Files inside `root` are shown with relative paths.
    explicit MessageList(std::filesystem::path root) : root_(std::move(root)) {}

    /// The prompt's messages are never collapsed, counted or hidden by their severity, so that each line is
    /// followed by its answer.
    void add(const Diagnostic& diagnostic, MessageKind kind = MessageKind::logged, PlayFrame when = {});
    void clear();

    /// Removes the errors in C++ files, which the build reports again if they are not fixed. Info messages
    /// that repeat an earlier one get a new row after this.
    void note_new_build();

    /// Returns the number of messages since the last clear(), including those that are no longer stored.
    [[nodiscard]] std::size_t count(Severity severity) const;

    /// Returns the rows, oldest first.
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
    std::deque<Row> from_prompt_;
    std::uint64_t last_serial_ = 0;
};

/// Returns the entity in the workspace's current world that a message is about, or an empty handle if there
/// is none or it no longer exists.
[[nodiscard]] Entity subject_of(const Diagnostic& diagnostic, Workspace& workspace);

}  // namespace tenon

// The lines that were entered at the Console's prompt, for the Up and Down keys.
#pragma once

#include "document/json/value.hpp"

#include <deque>
#include <optional>
#include <string>

namespace tenon {

class PromptHistory {
public:
    static constexpr std::size_t most_lines = 200;

    /// The oldest lines are also dropped while all of them together are larger than this.
    static constexpr std::size_t most_bytes = std::size_t{256} << 10U;

    /// `saved` is a value that to_value() returned earlier. Anything else is ignored.
    explicit PromptHistory(const Value& saved = {});

    /// Adds a line unless it repeats the last one, and moves to the end of the history.
    void add(std::string line);

    // These return the line to show, or nothing at that end of the history. Going past the newest line gives
    // back what was being typed.
    [[nodiscard]] std::optional<std::string> older(std::string_view shown);
    [[nodiscard]] std::optional<std::string> newer();

    /// Moves to the end of the history.
    void rewind() { steps_back_ = 0; }

    [[nodiscard]] Value to_value() const;

private:
    std::deque<std::string> lines_;
    std::size_t bytes_ = 0;
    std::size_t steps_back_ = 0;
    std::string draft_;
};

}  // namespace tenon

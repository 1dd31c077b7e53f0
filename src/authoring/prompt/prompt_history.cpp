#include "authoring/prompt/prompt_history.hpp"

#include <ranges>
#include <vector>

namespace tenon {

PromptHistory::PromptHistory(const Value& saved) {
    for (const Value& line : saved.items()) {
        add(std::string{line.text()});
    }
}

void PromptHistory::add(std::string line) {
    rewind();
    if (line.empty() || line.size() > most_bytes || (!lines_.empty() && lines_.back() == line)) {
        return;
    }
    bytes_ += line.size();
    lines_.push_back(std::move(line));
    while (lines_.size() > most_lines || bytes_ > most_bytes) {
        bytes_ -= lines_.front().size();
        lines_.pop_front();
    }
}

std::optional<std::string> PromptHistory::older(std::string_view shown) {
    if (steps_back_ == lines_.size()) {
        return std::nullopt;
    }
    if (steps_back_ == 0) {
        draft_ = shown;
    }
    return lines_[lines_.size() - ++steps_back_];
}

std::optional<std::string> PromptHistory::newer() {
    if (steps_back_ == 0) {
        return std::nullopt;
    }
    --steps_back_;
    return steps_back_ == 0 ? draft_ : lines_[lines_.size() - steps_back_];
}

Value PromptHistory::to_value() const {
    std::vector<Value> items{std::from_range, std::views::transform(lines_, &Value::string)};
    return Value::array(items);
}

}  // namespace tenon

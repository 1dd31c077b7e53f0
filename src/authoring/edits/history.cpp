#include "authoring/edits/history.hpp"

#include <algorithm>

namespace tenon {

void History::push(Step step) {
    if (!step.transaction.empty()) {
        steps_.erase(steps_.begin() + static_cast<std::ptrdiff_t>(done_), steps_.end());
        steps_.emplace_back(std::move(step)).serial = ++pushed_;
        done_ = steps_.size();
    }
}

void History::note_outside_change() {
    ++revision_;
    last_before_outside_change_ = pushed_;
}

void History::forget(const Document& document) {
    ++revision_;
    for (Step& step : steps_) {
        step.transaction.forget(document);
    }
    const auto is_empty = [](const Step& step) { return step.transaction.empty(); };
    done_ -= static_cast<std::size_t>(std::ranges::count_if(std::span{steps_}.first(done_), is_empty));
    std::erase_if(steps_, is_empty);
}

void History::rewrite(const std::function<Value(const Value&)>& map) {
    ++revision_;
    for (Step& step : steps_) {
        step.transaction.rewrite(map);
    }
}

}  // namespace tenon

#include "authoring/edits/history.hpp"

#include <algorithm>

namespace tenon {

void History::push(Step step) {
    if (!step.empty()) {
        steps_.erase(steps_.begin() + static_cast<std::ptrdiff_t>(done_), steps_.end());
        steps_.emplace_back(std::move(step)).serial = ++pushed_;
        done_ = steps_.size();
    }
}

void History::step_files_back(std::vector<FileChange> made, std::vector<FileChange> left) {
    split_file_step(done_ - 1, std::move(left), std::move(made));
}

void History::step_files_forward(std::vector<FileChange> made, std::vector<FileChange> left) {
    split_file_step(done_, std::move(made), std::move(left));
}

void History::split_file_step(std::size_t index, std::vector<FileChange> done,
                              std::vector<FileChange> undone) {
    ++revision_;
    done_ = index + (done.empty() ? 0 : 1);
    if (!done.empty() && !undone.empty()) {
        steps_[index].summary.clear();  // It describes neither half.
    }
    Step first = steps_[index];
    first.files = std::move(done);
    steps_[index].files = std::move(undone);
    steps_.insert(steps_.begin() + static_cast<std::ptrdiff_t>(index), std::move(first));
    std::erase_if(steps_, [](const Step& step) { return step.empty(); });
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
    const auto is_empty = [](const Step& step) { return step.empty(); };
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

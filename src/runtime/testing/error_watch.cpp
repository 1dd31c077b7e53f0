#include "runtime/testing/error_watch.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {

ErrorWatch::ErrorWatch(Log& log, std::vector<Diagnostic> earlier)
    : unexpected_(std::move(earlier)), connection_(log.reported.connect([this](const Diagnostic& message) {
          if (message.severity == Severity::error && !claim(message)) {
              unexpected_.push_back(message);
          }
      })) {}

bool ErrorWatch::claim(const Diagnostic& error) {
    bool is_expected = false;
    for (Expectation& expectation : expectations_) {
        if (error.message.contains(expectation.text)) {
            expectation.is_met = is_expected = true;
        }
    }
    return is_expected;
}

void ErrorWatch::expect(std::string text) {
    expectations_.push_back({.text = std::move(text)});
    std::erase_if(unexpected_, [this](const Diagnostic& error) { return claim(error); });
}

Result<> ErrorWatch::check() const {
    if (unexpected_.empty()) {
        return {};
    }
    return fail(
        concat("the game logged ",
               unexpected_.size() == 1 ? "an error" : concat(unexpected_.size(), " errors, starting with"),
               ":\n", to_string(unexpected_.front())));
}

Result<> ErrorWatch::check_at_end() const {
    return check().and_then([this]() -> Result<> {
        const auto unmet = std::ranges::find(expectations_, false, &Expectation::is_met);
        if (unmet != expectations_.end()) {
            return fail(concat("the game never logged the expected error ", quote(unmet->text)));
        }
        return {};
    });
}

}  // namespace tenon

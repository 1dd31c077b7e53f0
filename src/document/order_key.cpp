#include "document/order_key.hpp"

#include <algorithm>

namespace tenon {
namespace {

constexpr std::string_view digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr int base = static_cast<int>(digits.size());

int value_of(char digit) {
    return static_cast<int>(digits.find(digit));
}

char digit_for(int value) {
    return digits[static_cast<std::size_t>(value)];
}

bool all_digits(std::string_view key) {
    return key.find_first_not_of(digits) == std::string_view::npos;
}

// Most keys begin with a counter, whose first letter gives its length: … Yzz, Z0 … Zz, a0 … az, b00 … A
// counter keeps keys short when many are added at either end. Repeated halving would not.
std::size_t counter_length(char head) {
    if (head >= 'a' && head <= 'z') {
        return static_cast<std::size_t>(head - 'a') + 2;
    }
    return head >= 'A' && head <= 'Z' ? static_cast<std::size_t>('Z' - head) + 2 : 0;
}

/// Returns the counter at the start of `key`, incremented or decremented.
std::optional<std::string> step_counter(std::string_view key, int direction) {
    const std::size_t length = key.empty() ? 0 : counter_length(key.front());
    if (length == 0 || length > key.size() || !all_digits(key.substr(0, length))) {
        return std::nullopt;
    }
    std::string counter{key.substr(0, length)};
    for (std::size_t at = length - 1; at > 0; --at) {
        const int value = value_of(counter[at]) + direction;
        counter[at] = digit_for((value + base) % base);
        if (value >= 0 && value < base) {
            return counter;
        }
    }
    if (counter.front() == (direction > 0 ? 'z' : 'A')) {
        return std::nullopt;
    }
    counter.front() = digit_for(value_of(counter.front()) + direction);
    counter.resize(counter_length(counter.front()), counter.back());
    return counter;
}

std::optional<std::string> halfway(std::string_view lower, std::string_view upper) {
    if (lower >= upper || !all_digits(lower) || !all_digits(upper)) {
        return std::nullopt;
    }
    std::string stem;
    for (bool below_upper = false; below_upper || stem.size() < upper.size();) {
        const int low = stem.size() < lower.size() ? value_of(lower[stem.size()]) : -1;
        const int high = below_upper ? base : value_of(upper[stem.size()]);
        if (high - low > 1) {
            return stem + digit_for((low + high + 1) / 2);
        }
        stem += digit_for(std::max(low, 0));
        below_upper = below_upper || (low >= 0 && low < high);
    }
    return std::nullopt;
}

/// Returns a prefix that sorts between the two bounds, whatever is appended to it.
std::optional<std::string> stem_between(std::string_view lower, std::optional<std::string_view> upper) {
    if (!upper) {
        return lower.empty() ? "a0" : step_counter(lower, 1).value_or(std::string{lower} + "V");
    }
    const std::optional<std::string> counter =
        lower.empty() ? step_counter(*upper, -1) : step_counter(lower, 1);
    return counter && *counter < *upper && !upper->starts_with(*counter) ? counter : halfway(lower, *upper);
}

}  // namespace

std::vector<std::string> order_keys_between(std::string_view lower, std::optional<std::string_view> upper,
                                            std::size_t count, IdSource& random) {
    const auto with_random_end = [&](std::string key) {
        for (int left = 3; left > 0; --left) {
            key += digit_for(
                // Never 0: a final 0 leaves no room below the key.
                1 + static_cast<int>(random.next().value % (base - 1)));
        }
        return key;
    };
    std::optional<std::string> stem = stem_between(lower, upper);
    if (!stem || count == 0) {
        return {};
    }
    // The keys share one random prefix, which keeps them together in a merge.
    const std::string shared = with_random_end(*stem);
    std::vector<std::string> keys{shared};
    for (std::string counter = "a0"; keys.size() < count; counter = step_counter(counter, 1).value()) {
        keys.push_back(with_random_end(shared + counter));
    }
    return keys;
}

}  // namespace tenon

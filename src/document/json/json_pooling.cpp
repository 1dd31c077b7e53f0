#include "document/json/json_pooling.hpp"

#include "document/json/json_builder.hpp"
#include "document/json/json_tokens.hpp"

namespace tenon {
namespace {

using namespace json_tokens;

constexpr ValuePool::Loose none{};

}  // namespace

[[gnu::always_inline]] inline std::optional<std::string_view> PoolingParser::string() {
    const char* const end = skip_plain_letters(at_ + 1);
    if (*end != '"') {
        return unusual_string();
    }
    return std::string_view{std::exchange(at_, end + 1) + 1, end};
}

/// One with escapes, or with letters that must be checked to be UTF-8.
std::optional<std::string_view> PoolingParser::unusual_string() {
    const char* end = at_ + 1;
    while (end < end_ && *end != '"') {
        end += *end == '\\' ? 2 : 1;
    }
    std::string_view text;
    if (end >= end_ ||
        strings_.parse(at_, static_cast<std::size_t>(end + 1 - at_), false).get(text) != simdjson::SUCCESS) {
        return std::nullopt;
    }
    at_ = end + 1;
    unescaped_.assign(text).append(sizeof(Value), '\0');
    return std::string_view{unescaped_}.substr(0, text.size());
}

ValuePool::Loose PoolingParser::rare_scalar() {
    const char* const start = std::exchange(at_, at_ + std::strcspn(at_, ",]} \n\r\t"));
    return pool_->loosen(json_builder::scalar({start, at_}));
}

ValuePool::Loose PoolingParser::id(std::string_view text) {
    return json_builder::is_canonical_id(text) ? pool_->padded_string(text)
                                               : pool_->loosen(json_builder::canonical_id(text));
}

[[gnu::always_inline]] inline ValuePool::Loose PoolingParser::value(Step& owner, Shape shape, int depth) {
    if (*at_ == '"') {
        const std::optional<std::string_view> text = string();
        return !text ? none : shape == Shape::id ? id(*text) : pool_->padded_string(*text);
    }
    if (*at_ <= '9') {
        const Value number = take_short_number(at_);
        return number ? pool_->loosen(number) : rare_scalar();
    }
    if (*at_ == '{' || *at_ == '[') {
        return depth >= max_value_depth ? none
               : *at_++ == '{'          ? object(owner, shape, depth + 1)
                                        : array(owner, depth + 1);
    }
    for (const bool truth : {true, false}) {
        if (const std::string_view word = truth ? "true" : "false";
            std::string_view{at_, word.size()} == word) {
            at_ += word.size();
            return pool_->loosen(Value::boolean(truth));
        }
    }
    return rare_scalar();
}

ValuePool::Loose PoolingParser::array(Step& owner, int depth) {
    const std::size_t first = parts_.size();
    at_ = skip_space(at_);
    for (bool more = *at_ != ']'; more;) {
        const Loose item = value(owner, Shape::plain, depth);
        at_ = skip_space(at_);
        more = *at_ == ',';
        if (item == none || (!more && *at_ != ']')) {
            return none;
        }
        parts_.push_back(item);
        at_ = more ? skip_space(at_ + 1) : at_;
    }
    ++at_;
    const Loose made = pool_->container(Value::Kind::array, std::span{parts_}.subspan(first));
    parts_.resize(first);
    return made;
}

ValuePool::Loose PoolingParser::object(Step& owner, Shape shape, int depth) {
    // The objects in an array are plain, whatever the array's own place would make of one.
    if (owner.inside == nullptr || owner.inside->shape != shape) {
        owner.inside = &steps_.emplace_back(Step{.shape = shape});
    }
    const std::size_t first = parts_.size();
    Step* step = owner.inside;
    while (true) {
        if (step->likely != nullptr && std::string_view{at_, end_}.starts_with(step->likely->lead)) {
            step = step->likely;
            at_ += step->lead.size();
        } else if (step = step_after(*step, shape); step == nullptr) {
            return none;
        }
        if (step->key == none) {
            break;
        }
        at_ = skip_space(at_);
        const Loose member = value(*step, step->shape, depth);
        if (member == none) {
            return none;
        }
        parts_.push_back(step->key);
        parts_.push_back(member);
    }
    const std::span parts = std::span{parts_}.subspan(first);
    if (!step->in_order && !put_in_order(parts, *step, shape)) {
        return none;
    }
    if (const Value asset = step->is_asset ? ValuePool::hold(parts[3]) : Value{};
        asset.is_string() && !json_builder::is_canonical_id(asset.text())) {
        parts[3] = pool_->loosen(json_builder::canonical_id(asset.text()));
    }
    const bool is_entity = depth == 3;
    const Loose made = is_entity ? pool_->unique_object(parts) : pool_->container(Value::Kind::object, parts);
    parts_.resize(first);
    return made;
}

bool PoolingParser::colon() {
    at_ = skip_space(at_);
    if (*at_ != ':') {
        return false;
    }
    at_ = skip_space(at_ + 1);
    return true;
}

PoolingParser::Step* PoolingParser::step_after(Step& from, Shape shape) {
    const char* const start = std::exchange(at_, skip_space(at_));
    std::optional<std::string_view> key;
    if (*at_ == '}') {
        ++at_;
    } else {
        if (from.key != none && *at_++ != ',') {
            return nullptr;
        }
        at_ = skip_space(at_);
        if (key = *at_ == '"' ? string() : std::nullopt; !key || !colon()) {
            return nullptr;
        }
    }
    if (const auto known = turns_.find({.from = &from, .lead = {start, at_}}); known != turns_.end()) {
        return from.likely = known->second;
    }
    Step& step = steps_.emplace_back(Step{.lead = {start, at_}});
    if (key) {
        step.key = keyed_by_id(shape) ? id(*key) : pool_->padded_string(*key);
        step.shape = shape_of_member(shape, *key);
    }
    turns_.emplace(Turn{.from = &from, .lead = step.lead}, &step);
    return from.likely = &step;
}

/// False if a key is given twice.
bool PoolingParser::put_in_order(std::span<Loose> parts, Step& end, Shape shape) {
    std::vector<Member> members;
    for (std::size_t index = 0; index < parts.size(); index += 2) {
        members.emplace_back(ValuePool::hold(parts[index]), ValuePool::hold(parts[index + 1]));
    }
    if (sort_members(members, shape) != nullptr) {
        return false;
    }
    end.in_order = true;
    end.is_asset = json_builder::is_asset(members);
    for (std::size_t index = 0; index < members.size(); ++index) {
        const Loose key = pool_->loosen(members[index].key);
        end.in_order = std::exchange(parts[2 * index], key) == key && end.in_order;
        parts[(2 * index) + 1] = pool_->loosen(members[index].value);
    }
    return true;
}

std::optional<Member> PoolingParser::take_entity(std::string_view& text) {
    constexpr std::size_t most_steps = 50'000;
    if (steps_.empty() || steps_.size() > most_steps) {
        turns_.clear();
        steps_.assign(1, {});
    }
    parts_.clear();
    at_ = skip_space(std::to_address(text.begin()));
    end_ = std::to_address(text.end());
    const std::optional<std::string_view> name = *at_ == '"' ? string() : std::nullopt;
    const Loose key = name ? id(*name) : none;
    const Loose entity = key != none && colon() ? value(steps_.front(), Shape::entity, 2) : none;
    if (entity == none) {
        return std::nullopt;
    }
    text = {at_, end_};
    return Member{.key = ValuePool::hold(key), .value = ValuePool::hold(entity)};
}

}  // namespace tenon

#include "document/difference.hpp"

#include "base/text.hpp"
#include "document/codec.hpp"
#include "document/findings.hpp"
#include "document/json.hpp"

#include <set>

namespace tenon {
namespace {

std::string change_text(const Value& before, const Value& after) {
    if (is_struct(before) || is_struct(after)) {
        return !before ? " added" : !after ? " removed" : " changed";
    }
    const auto shown = [](const Value& side) { return side ? to_json_line(side) : "default"; };
    return concat(' ', shown(before), " → ", shown(after));
}

/// Adds a phrase for each value that differs. `label` is its place so far.
void compare(const Value& before, const Value& after, const std::string& label,
             std::vector<std::string>& phrases) {
    const auto is_group = [&](const Value& side) { return is_struct(side) || (!side && label.empty()); };
    if (before == after) {
        return;
    }
    if (is_group(before) && is_group(after)) {
        std::set<std::string_view> keys;
        for (const Value* side : {&before, &after}) {
            for (const Member& member : side->members()) {
                keys.insert(member.name());
            }
        }
        for (const std::string_view key : keys) {
            const bool implied = label.empty() && (key == "components" || key == "kind");
            compare(before[key], after[key], implied ? "" : concat(label, label.empty() ? "" : ".", key),
                    phrases);
        }
    } else {
        phrases.push_back(label + change_text(before, after));
    }
}

}  // namespace

std::string summarise_differences(const Document& before, const Document& after) {
    std::set<Id> ids;
    for (const Document* side : {&before, &after}) {
        for (const auto& [id, entity] : side->entities()) {
            ids.insert(id);
        }
    }
    std::vector<std::string> lines;
    for (const Id id : ids) {
        const StoredEntity* old = before.find(id);
        const StoredEntity* now = after.find(id);
        const std::string name = entity_label((now != nullptr ? now : old)->fields["name"].text(), id);
        std::vector<std::string> phrases;
        if (old == nullptr || now == nullptr) {
            lines.push_back(concat(name, old == nullptr ? " added" : " removed"));
        } else if (compare(old->fields, now->fields, "", phrases);
                   old->fields != now->fields && phrases.empty()) {
            phrases.emplace_back("components reordered");
        }
        for (const std::string& phrase : phrases) {
            lines.push_back(concat(name, ": ", phrase));
        }
    }
    constexpr std::size_t most = 8;
    const std::size_t shown = std::min(lines.size(), most);
    return join_text(std::span{lines}.first(shown), "; ") +
           (lines.size() > shown ? concat("; and ", lines.size() - shown, " more") : "");
}

Value rebased(const Value& current, const Value& from, const Value& to, Shape shape) {
    if (from == to || (!current && from && to)) {  // What has been deleted since stays so.
        return current;
    }
    const bool is_group = (is_struct(from) || !from) && (is_struct(to) || !to) && is_struct(current);
    if (current == from || !is_group) {
        return to;
    }
    Value result = current;
    for (const Value& side : {from, to}) {
        for (const Member& member : side.members()) {
            const std::string_view key = member.name();
            result = with_member(
                result, key, rebased(current[key], from[key], to[key], shape_of_member(shape, key)), shape);
        }
    }
    return !to && result.members().empty() ? to : result;
}

}  // namespace tenon

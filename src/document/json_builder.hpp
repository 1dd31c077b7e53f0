// Makes values of what simdjson reads. For the two readers alone.
#pragma once

#include "base/id.hpp"
#include "document/json.hpp"

#include <simdjson.h>

#include <algorithm>
#include <array>
#include <cstring>

namespace tenon::json_builder {

namespace ondemand = simdjson::ondemand;

static_assert(json_padding >= simdjson::SIMDJSON_PADDING);

struct RepeatedKey : std::exception {
    explicit RepeatedKey(std::string_view key) : path{std::string{key}} {}

    FieldPath path;
};

/// Or no id at all.
inline bool is_canonical_id(std::string_view text) {
    return text.size() == 16 && text.front() != '0' &&
           std::ranges::all_of(text, [](char letter) { return (letter & 0x20) != 0 && letter != '/'; });
}

/// `text` with its id in canonical digits, or just `text` if it spells no id.
inline Value canonical_id(std::string_view text) {
    return is_canonical_id(text) || !parse_id(text) ? Value::string(text)
                                                    : Value::string(canonical_chain(text));
}

inline std::string_view key_of(ondemand::field& field) {
    const std::string_view raw = field.escaped_key();
    return raw.contains('\\') ? field.unescaped_key().value() : raw;
}

/// Builds values from strict JSON. Anything else throws, and the syntax scanner then says what it was.
class Builder {
public:
    /// It remembers that many values, to share them if they come again. A power of two.
    explicit Builder(std::size_t memory = 256) : recent_strings_(memory), recent_containers_(memory) {}

    template <class Node>
    Value build(Node& node, Shape shape, int depth) {
        switch (ondemand::json_type{node.type()}) {
        case ondemand::json_type::object:
            return build_object(node.get_object(), shape, deeper(depth));
        case ondemand::json_type::array:
            return build_array(node.get_array(), deeper(depth));
        case ondemand::json_type::string:
            return build_string(node.get_string(), shape);
        default:
            return build_scalar(node.raw_json_token());
        }
    }

    /// Leaves them in the order of the text.
    void append_members(ondemand::object object, Shape shape, int depth, std::vector<Member>& members) {
        const std::span<const Member> likely = last_object(shape, depth).members();
        std::size_t place = 0;
        for (ondemand::field field : object) {
            // Entities mostly have the keys of the one before.
            const std::string_view name = key_of(field);
            Value key = keyed_by_id(shape)                                      ? canonical_id(name)
                        : place < likely.size() && likely[place].name() == name ? likely[place].key
                                                                                : shared_string(name);
            ++place;
            try {
                Value value = build(field.value(), shape_of_member(shape, name), depth);
                members.emplace_back(std::move(key), std::move(value));
            } catch (RepeatedKey& repeated) {
                repeated.path.emplace(repeated.path.begin(), key.text());
                throw;
            }
        }
    }

private:
    /// No object within another shares its place, so that one stays while the others are built.
    Value& last_object(Shape shape, int depth) {
        return last_object_[std::min(static_cast<std::size_t>(depth), last_object_.size() - 1)]
                           [std::to_underlying(shape)];
    }

    static int deeper(int depth) {
        return depth < max_value_depth ? depth + 1 : throw simdjson::simdjson_error{simdjson::DEPTH_ERROR};
    }

    Value build_string(std::string_view text, Shape shape) {
        return shape != Shape::id || is_canonical_id(text) ? shared_string(text) : canonical_id(text);
    }

    static Value build_scalar(std::string_view token) {
        while (!token.empty() && (token.back() == ' ' || token.back() == '\n' || token.back() == '\r' ||
                                  token.back() == '\t')) {
            token.remove_suffix(1);
        }
        if (Value number = Value::parse_number(token)) {
            return number;
        }
        if (token == "true" || token == "false") {
            return Value::boolean(token == "true");
        }
        return token == "null" ? Value::null() : throw simdjson::simdjson_error{simdjson::TAPE_ERROR};
    }

    Value build_array(ondemand::array array, int depth) {
        const std::size_t first = items_.size();
        for (ondemand::value item : array) {
            try {
                Value value = build(item, Shape::plain, depth);
                items_.push_back(std::move(value));
            } catch (RepeatedKey& repeated) {
                repeated.path.insert(repeated.path.begin(), std::to_string(items_.size() - first));
                items_.resize(first);
                throw;
            }
        }
        Value value = shared_container(std::span{items_}.subspan(first));
        items_.resize(first);
        return value;
    }

    Value build_object(ondemand::object object, Shape shape, int depth) {
        const std::size_t first = members_.size();
        append_members(object, shape, depth, members_);
        const std::span members = std::span{members_}.subspan(first);
        Value& last = last_object(shape, depth);
        if (!has_same_keys(last, members)) {
            if (const Member* twice = sort_members(members, shape)) {
                throw RepeatedKey{twice->name()};
            }
        }
        const bool is_asset =
            members.size() == 2 && members[0].name() == "$asset" && members[1].name() == "id";
        Value value = is_asset ? shared_asset(members) : shared_container(members);
        if (!is_asset && std::cmp_less(depth, last_object_.size() - 1)) {
            last = value;
        }
        members_.resize(first);
        return value;
    }

    /// Scales, colours and whole components repeat too. One that is found again needs no memory.
    template <class Item>
    Value shared_container(std::span<Item> items) {
        const std::span<const std::byte> bytes = std::as_bytes(items);
        std::uint64_t hash = sizeof(Item);
        for (std::size_t at = 0; at < bytes.size(); at += sizeof hash) {
            std::uint64_t word = 0;
            std::memcpy(&word, &bytes[at], sizeof word);
            hash = (std::rotl(hash, 23) ^ word) * 0x9e3779b97f4a7c15ULL;
        }
        Recent& recent = recent_containers_[(hash >> 40U) & (recent_containers_.size() - 1)];
        const std::span<const std::byte> known = recent.hash != hash ? std::span<const std::byte>{}
                                                 : std::same_as<Item, Value>
                                                     ? std::as_bytes(recent.value.items())
                                                     : std::as_bytes(recent.value.members());
        if (!known.empty() && std::ranges::equal(known, bytes)) {
            return recent.value;
        }
        if constexpr (std::same_as<Item, Value>) {
            return recent.offer(hash, Value::array(items));
        } else {
            return recent.offer(hash, Value::object(items));
        }
    }

    /// If so they are in order, as those of the object are.
    static bool has_same_keys(const Value& object, std::span<const Member> members) {
        return std::ranges::equal(object.members(), members,
                                  [](const Member& a, const Member& b) { return a.key.same_as(b.key); });
    }

    /// References to one asset become one value, which later stages can tell at a glance.
    Value shared_asset(std::span<Member> members) {
        Value& recent =
            recent_assets_[std::hash<std::string_view>{}(members[0].value.text()) % recent_assets_.size()];
        if (!std::ranges::equal(recent.members(), members)) {
            if (members[1].value.is_string()) {
                members[1].value = canonical_id(members[1].value.text());
            }
            recent = Value::object(members);
        }
        return recent;
    }

    /// Keys, parents and asset paths repeat all through a file. Sharing the recent ones saves most of their
    /// memory.
    Value shared_string(std::string_view text) {
        if (text.size() < sizeof(Value)) {
            return Value::string(text);
        }
        const std::uint64_t hash = std::hash<std::string_view>{}(text);
        Recent& recent = recent_strings_[hash & (recent_strings_.size() - 1)];
        return recent.hash == hash && recent.value.text() == text ? recent.value
                                                                  : recent.offer(hash, Value::string(text));
    }

    struct Recent {
        /// It is kept only when seen a second time, so that those which never repeat drive nothing out.
        Value offer(std::uint64_t its_hash, Value made) {
            if (!value || std::exchange(candidate, its_hash) == its_hash) {
                hash = its_hash;
                value = made;
            }
            return made;
        }

        std::uint64_t hash = 0;
        std::uint64_t candidate = 0;
        Value value;
    };

    // The unfinished arrays and objects, innermost last.
    std::vector<Value> items_;
    std::vector<Member> members_;
    std::vector<Recent> recent_strings_;
    std::array<Value, 64> recent_assets_;
    std::vector<Recent> recent_containers_;
    std::array<std::array<Value, std::to_underlying(Shape::id) + 1>, 8> last_object_;  // by depth and shape
};

inline simdjson::padded_string_view padded(std::string& text) {
    text.reserve(text.size() + simdjson::SIMDJSON_PADDING);
    return simdjson::padded_string_view{text.data(), text.size(), text.capacity()};
}

}  // namespace tenon::json_builder

#include "document/json/json_parser.hpp"

#include "base/id.hpp"
#include "document/json/value_storage.hpp"

#include <deque>
#include <istream>
#include <unordered_map>

namespace tenon {
namespace {

/// Also returns true for some text that is not an id. That is harmless, because such text is left unchanged
/// anyway.
bool is_canonical_id(std::string_view text) {
    return text.size() == 16 && text.front() != '0' &&
           std::ranges::all_of(text, [](char letter) { return (letter & 0x20) != 0 && letter != '/'; });
}

/// The parser is fast because the objects in a file are similar. It caches the text between one value and the
/// next (comma, line break, indentation, key and colon). When the same text follows the same keys again, the
/// key, its shape and the order of the keys are already known.
template <class Storage>
class Parser {
public:
    explicit Parser(JsonReader& reader, Pooling pooling = Pooling::none)
        : reader_(&reader), pooling_(pooling) {}

    Value root(Shape shape) { return Storage::to_value(value(outermost_, shape, 0)); }

    /// Reads the "entities" object of a large file. Each entity is read as a separate piece, so that the
    /// reader can stream.
    Value entities_in_pieces(int depth) {
        constexpr std::size_t most_steps = 50'000;
        std::vector<Member> members;
        bool more = false;
        reader_->read_piece([&] {
            reader_->enter(depth);
            more = reader_->next('}', true);
        });
        while (more) {
            if (steps_.size() > most_steps) {
                known_leads_.clear();
                steps_.clear();
                any_entity_ = {};
            }
            Member& member = members.emplace_back();
            reader_->read_piece([&] {
                parts_.clear();
                member = entity(depth);
                more = reader_->next('}', false);
            });
        }
        reader_->read_rest();
        sort_members(members, Shape::entities);
        return Value::object(members);
    }

private:
    using Item = Storage::Item;

    /// A larger object is probably a lookup table, whose keys do not appear again.
    static constexpr std::size_t most_remembered_members = 64;

    /// A position in an object, identified by all the keys and whitespace before it.
    struct Step {
        /// The text since the last value, up to and including the colon or the closing brace.
        std::string lead;
        Item key{};
        Shape shape{};  ///< The shape of the value.
        bool is_end = false;
        bool knows_order = false;  ///< End steps only: whether `is_asset` and `order` are set.
        bool is_asset = false;     ///< End steps only: whether the object is an asset reference.
        Step* likely = nullptr;    ///< The step that followed last time.
        Step* inside = nullptr;    ///< The first step of the objects nested in the value.

        /// End steps only: the index of each key among the parts, in canonical order. Empty if the keys are
        /// already sorted.
        std::vector<std::size_t> order;
    };

    struct Lead {
        const Step* from = nullptr;
        std::string_view text;

        bool operator==(const Lead&) const = default;
    };

    struct HashLead {
        std::size_t operator()(const Lead& lead) const {
            return std::hash<std::string_view>{}(lead.text) ^ std::hash<const Step*>{}(lead.from);
        }
    };

    /// `depth` is the depth of the array or object that contains the value.
    [[gnu::always_inline]] Item value(Step& owner, Shape shape, int depth) {
        reader_->peek();
        return current_value(owner, shape, depth);
    }

    [[gnu::always_inline]] Item current_value(Step& owner, Shape shape, int depth) {
        const char first = reader_->current();
        if (first == '"') {
            return shape == Shape::id ? id(reader_->string()) : storage_.string(reader_->string());
        }
        if (first == '{') {
            return object(owner, shape, depth + 1);
        }
        return first == '[' ? array(owner, depth + 1) : storage_.from_value(reader_->scalar());
    }

    Item id(std::string_view text) {
        return is_canonical_id(text) ? storage_.string(text) : storage_.from_value(canonical_id(text));
    }

    Item array(Step& owner, int depth) {
        const std::size_t first = parts_.size();
        reader_->enter(depth);
        for (bool more = reader_->next(']', true); more; more = reader_->next(']', false)) {
            Item item = current_value(owner, Shape::plain, depth);
            parts_.push_back(std::move(item));
        }
        Item made = storage_.array(std::span{parts_}.subspan(first));
        parts_.resize(first);
        return made;
    }

    Item object(Step& owner, Shape shape, int depth) {
        if constexpr (std::same_as<Storage, HeapStorage>) {
            if (shape == Shape::entities) {
                return entities(depth);
            }
        }
        const std::size_t offset = reader_->offset();
        reader_->enter(depth);
        // Objects in an array always have the plain shape, even if an object in place of the array would have
        // another.
        if (owner.inside == nullptr || owner.inside->shape != shape) {
            owner.inside = &steps_.emplace_back(Step{.shape = shape});
        }
        const std::size_t first = parts_.size();
        Step* step = owner.inside;
        while (true) {
            step = step->likely != nullptr && reader_->skip(step->likely->lead)
                       ? step->likely
                       : &read_step(*step, shape, parts_.size() == first);
            if (step->is_end) {
                break;
            }
            Item member = value(*step, step->shape, depth);
            parts_.push_back(step->key);
            parts_.push_back(std::move(member));
            if (parts_.size() - first == 2 * most_remembered_members) {
                step = &read_remaining_members(*step, shape, depth);
                break;
            }
        }
        const std::span parts = std::span{parts_}.subspan(first);
        if (!step->knows_order) {
            learn_order(parts, *step, shape, offset);
        }
        if (!step->order.empty()) {
            reorder(parts, step->order);
        }
        Item made = step->is_asset           ? asset(parts)
                    : &owner == &any_entity_ ? storage_.entity(parts)
                                             : storage_.object(parts);
        parts_.resize(first);
        return made;
    }

    Step& read_step(Step& from, Shape shape, bool is_first) {
        const std::size_t start = reader_->offset();
        const bool is_end = !reader_->next('}', is_first);
        const std::string_view key = is_end ? std::string_view{} : reader_->key();
        const std::string_view lead = reader_->text().substr(start, reader_->offset() - start);
        if (const auto known = known_leads_.find({.from = &from, .text = lead});
            known != known_leads_.end()) {
            return *(from.likely = known->second);
        }
        Step& step = steps_.emplace_back(Step{.lead = std::string{lead}, .is_end = is_end});
        if (!is_end) {
            step.key = key_item(key, shape);
            step.shape = shape_of_member(shape, key);
        }
        known_leads_.emplace(Lead{.from = &from, .text = step.lead}, &step);
        return *(from.likely = &step);
    }

    /// Reads to the end of the object without caching its keys. Returns an end step with no cached key order.
    Step& read_remaining_members(Step& last, Shape shape, int depth) {
        while (reader_->next('}', false)) {
            const std::string_view key = reader_->key();
            const Shape inner = shape_of_member(shape, key);
            parts_.push_back(key_item(key, shape));
            Item member = value(last, inner, depth);
            parts_.push_back(std::move(member));
        }
        return unknown_end_ = {};
    }

    Item key_item(std::string_view key, Shape shape) {
        return keyed_by_id(shape) ? id(key) : storage_.string(key);
    }

    /// Computes the canonical key order for all objects that finish at `end`.
    void learn_order(std::span<const Item> parts, Step& end, Shape shape, std::size_t offset) {
        std::vector<Member> keys;
        keys.reserve(parts.size() / 2);
        for (std::size_t index = 0; index < parts.size(); index += 2) {
            keys.emplace_back(Storage::to_value(parts[index]), Value::decimal(false, index, 0));
        }
        if (const Member* twice = sort_members(keys, shape)) {
            throw RepeatedKey{twice->name(), offset, shape};
        }
        for (const Member& key : keys) {
            end.order.push_back(key.value.as_uint64().value_or(0));
        }
        if (std::ranges::is_sorted(end.order)) {
            end.order.clear();
        }
        end.knows_order = true;
        end.is_asset = keys.size() == 2 && keys[0].name() == "$asset" && keys[1].name() == "id";
    }

    void reorder(std::span<Item> parts, std::span<const std::size_t> order) {
        reordered_.clear();
        for (const std::size_t index : order) {
            reordered_.push_back(std::move(parts[index]));
            reordered_.push_back(std::move(parts[index + 1]));
        }
        std::ranges::move(reordered_, parts.begin());
    }

    Item asset(std::span<Item> parts) {
        if (const Value asset_id = Storage::to_value(parts[3]);
            asset_id.is_string() && !is_canonical_id(asset_id.text())) {
            parts[3] = storage_.from_value(canonical_id(asset_id.text()));
        }
        return storage_.asset(parts);
    }

    /// The keys of entities never repeat, so they are not cached as steps.
    Value entities(int depth) {
        if (depth == 2 && pooling_ == Pooling::entities) {
            return Parser<PoolStorage>{*reader_}.entities_in_pieces(depth);
        }
        std::vector<Member> members;
        reader_->enter(depth);
        while (reader_->next('}', members.empty())) {
            members.push_back(entity(depth));
        }
        sort_members(members, Shape::entities);
        return Value::object(members);
    }

    Member entity(int depth) {
        const Item key = id(reader_->key());
        return {.key = Storage::to_value(key),
                .value = Storage::to_value(value(any_entity_, Shape::entity, depth))};
    }

    JsonReader* reader_;
    Pooling pooling_;
    Storage storage_;
    std::vector<Item> parts_;  // The contents of the unfinished arrays and objects, innermost last.
    std::vector<Item> reordered_;
    Step outermost_;
    Step any_entity_;
    Step unknown_end_;
    std::deque<Step> steps_;
    std::unordered_map<Lead, Step*, HashLead> known_leads_;
};

}  // namespace

Value parse_value(JsonReader& reader, Shape shape, Pooling pooling) {
    Value value;
    bool is_first_try = true;
    reader.read_piece([&] {
        // Only entities are streamed. If they do not start in the first piece, the whole text is needed.
        if (!std::exchange(is_first_try, false)) {
            reader.read_rest();
        }
        value = Parser<HeapStorage>{reader, pooling}.root(shape);
        reader.finish();
    });
    return value;
}

Value parse_stream(std::istream& stream) {
    JsonReader reader{stream};
    try {
        Value value = parse_value(reader, Shape::file, Pooling::entities);
        return reader.comments().empty() && !stream.bad() ? std::move(value) : Value{};
    } catch (const JsonSyntaxError&) {
        return {};
    } catch (const RepeatedKey&) {
        return {};
    }
}

Value canonical_id(std::string_view text) {
    return is_canonical_id(text) || !parse_id(text) ? Value::string(text)
                                                    : Value::string(canonical_chain(text));
}

}  // namespace tenon

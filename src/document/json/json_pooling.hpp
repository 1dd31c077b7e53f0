// Parses the entities of a large scene straight into a ValuePool, in a third of the time that building them
// from simdjson's tokens takes. It takes strict JSON alone, and does not say what is wrong with any other.
//
// Its speed comes from entities looking alike. All the text between one value and the next (comma, line
// break, indentation, key and colon) is first compared with what stood there the last time. If that is the
// same, so are the key, its shape and whether the keys are in order.
#pragma once

#include "document/json/value_pool.hpp"
#include "document/shape.hpp"

#include <simdjson.h>

#include <deque>
#include <unordered_map>

namespace tenon {

class PoolingParser {
public:
    PoolingParser() = default;
    PoolingParser(const PoolingParser&) = delete;
    PoolingParser& operator=(const PoolingParser&) = delete;
    ~PoolingParser() { pool_->finish(); }

    /// Takes `"id": entity` from the front of `text`, which json_padding zero bytes must follow. Empty if
    /// that is faulty or incomplete.
    [[nodiscard]] std::optional<Member> take_entity(std::string_view& text);

private:
    using Loose = ValuePool::Loose;

    /// A place in an object, known by all the keys and white space that lead to it.
    struct Step {
        std::string lead;  ///< The text since the last value, up to this one or through the closing brace.
        Loose key{};       ///< None at the start and the end.
        Shape shape{};     ///< Of the value.
        bool in_order = false;  ///< At the end: the keys are known to need no sorting.
        bool is_asset = false;  ///< Likewise: they are those of a reference to an asset.
        Step* likely = nullptr;
        Step* inside = nullptr;  ///< The start of the objects in the value.
    };

    struct Turn {
        const Step* from = nullptr;
        std::string_view lead;

        bool operator==(const Turn&) const = default;
    };

    struct HashTurn {
        std::size_t operator()(const Turn& turn) const {
            return std::hash<std::string_view>{}(turn.lead) ^ std::hash<const Step*>{}(turn.from);
        }
    };

    // Each reads at `at_` and moves it on. A fault gives an absent value or null.
    [[nodiscard]] Loose value(Step& owner, Shape shape, int depth);
    [[nodiscard]] Loose object(Step& owner, Shape shape, int depth);
    [[nodiscard]] Loose array(Step& owner, int depth);
    [[nodiscard]] Loose rare_scalar();
    [[nodiscard]] std::optional<std::string_view> string();
    [[nodiscard]] std::optional<std::string_view> unusual_string();
    [[nodiscard]] bool colon();
    [[nodiscard]] Step* step_after(Step& from, Shape shape);

    [[nodiscard]] Loose id(std::string_view text);
    [[nodiscard]] bool put_in_order(std::span<Loose> parts, Step& end, Shape shape);

    ValuePool::Filler pool_ = ValuePool::create();
    const char* at_ = nullptr;
    const char* end_ = nullptr;
    std::vector<Loose> parts_;  // of the unfinished arrays and objects, innermost last
    std::deque<Step> steps_;
    std::unordered_map<Turn, Step*, HashTurn> turns_;
    simdjson::dom::parser strings_;
    std::string unescaped_;
};

}  // namespace tenon

// Copies the attributes of many objects quickly, so that another thread can turn them into Values.
//
// Most of the cost of a Value is in formatting numbers and allocating containers. A tape only appends the raw
// bytes. The names and types are stored once, in a tree in which each object's attributes are one path.
#pragma once

#include "document/json/value.hpp"

#include <tenon/attributes.hpp>

#include <deque>

namespace tenon {

/// Returns the size of a type whose bytes are its whole value, or 0 for any other type.
[[nodiscard]] std::size_t plain_size(const ValueType& type);

class AttributeTape final : public Archive {
public:
    /// The tape has room for that many objects. See ValueSaver for `home`.
    AttributeTape(std::size_t objects, Scene home);

    /// Call these before and after the tape visits an object. Objects of the same `type` should usually have
    /// the same attributes. It is a small number.
    void begin(std::size_t object, std::size_t type);
    void end();

    [[nodiscard]] bool loading() const override { return false; }
    void visit(std::string_view name, const ValueType& type, void* value) override;

    /// Returns what a ValueSaver would have given for the object, or an absent value if it was never ended.
    /// Any thread may call this.
    [[nodiscard]] Value decode(std::size_t object) const;

private:
    /// One attribute, or the end of a struct if `type` is null.
    struct Step {
        std::string name;
        const ValueType* type = nullptr;
        const Step* previous = nullptr;
        Step* first_next = nullptr;
        Step* alternative = nullptr;  // Another step with the same `previous`.
    };

    struct Entry {
        const Step* last = nullptr;
        std::size_t first_byte = 0;
    };

    class Reader;

    void take_step(std::string_view name, const ValueType* type);
    void append(const void* bytes, std::size_t size);
    void append_text(std::string_view text);
    void append_asset(const AssetRef& asset);

    Scene home_;
    std::deque<Step> steps_;
    std::vector<Step*> roots_;
    std::vector<Entry> entries_;
    std::string bytes_;
    std::vector<Value> values_;  // The containers and entity references, which are not plain bytes.
    Entry* entry_ = nullptr;
    Step* step_ = nullptr;
};

}  // namespace tenon

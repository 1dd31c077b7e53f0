#include "world/saving/attribute_tape.hpp"

#include "document/shape.hpp"
#include "world/types/value_archive.hpp"

#include <cstring>

namespace tenon {
namespace {

bool is_plain_struct(const ValueType& type) {
    return type.kind == ValueKind::structure && type.role != ValueType::Role::call_arguments;
}

}  // namespace

std::size_t plain_size(const ValueType& type) {
    switch (type.kind) {
    case ValueKind::boolean:
        return sizeof(bool);
    case ValueKind::integer:
    case ValueKind::enumeration:
        return type.bytes;
    case ValueKind::float32:
        return sizeof(float);
    case ValueKind::float64:
    case ValueKind::flags:
    case ValueKind::vec2:
        return sizeof(double);
    case ValueKind::vec3:
        return sizeof(Vec3);
    case ValueKind::vec4:
    case ValueKind::color:
    case ValueKind::quat:
        return sizeof(Vec4);
    default:
        return 0;
    }
}

/// Reads one object's bytes, in the order in which visit() appended them.
class AttributeTape::Reader {
public:
    Reader(const AttributeTape& tape, const Entry& entry) : tape_(&tape), at_(entry.first_byte) {
        for (const Step* step = entry.last; step->previous != nullptr; step = step->previous) {
            steps_.push_back(step);
        }
    }

    Value read_struct() {
        std::vector<Member> members;
        while (!steps_.empty()) {
            const Step& step = *steps_.back();
            steps_.pop_back();
            if (step.type == nullptr) {
                break;
            }
            if (Value value = read_value(*step.type);
                value && !std::ranges::contains(members, step.name, &Member::name)) {
                members.emplace_back(Value::string(step.name), std::move(value));
            }
        }
        sort_members(members, Shape::plain);
        return Value::object(members);
    }

private:
    Value read_value(const ValueType& type) {
        if (const std::size_t size = plain_size(type); size > 0) {
            alignas(double) std::array<std::byte, sizeof(Vec4)> copy{};
            std::memcpy(copy.data(), take(size).data(), size);
            return ValueSaver::save(type, copy.data());
        }
        if (type.kind == ValueKind::string) {
            return Value::string(read_text());
        }
        if (type.kind == ValueKind::asset || type.kind == ValueKind::mesh) {
            MeshRef mesh{.model = {.path = std::string{read_text()}}};
            mesh.model.id = read<bool>() ? std::optional{read<Id>()} : std::nullopt;
            mesh.primitive = type.kind == ValueKind::mesh ? read<Primitive>() : Primitive::none;
            return ValueSaver::save(value_type<MeshRef>(), &mesh);
        }
        return is_plain_struct(type) ? read_struct() : tape_->values_[read<std::uint32_t>()];
    }

    std::string_view take(std::size_t size) {
        return std::string_view{tape_->bytes_}.substr(std::exchange(at_, at_ + size), size);
    }

    template <class T>
    T read() {
        T value{};
        const std::string_view bytes = take(sizeof(T));
        std::memcpy(&value, bytes.data(), bytes.size());
        return value;
    }

    std::string_view read_text() { return take(read<std::uint32_t>()); }

    const AttributeTape* tape_;
    std::size_t at_;
    std::vector<const Step*> steps_;  // The next one is last.
};

AttributeTape::AttributeTape(std::size_t objects, Scene home) : home_(home), entries_(objects) {
    constexpr std::size_t usual_bytes = 64;
    bytes_.reserve(objects * usual_bytes);
}

void AttributeTape::begin(std::size_t object, std::size_t type) {
    while (roots_.size() <= type) {
        roots_.push_back(&steps_.emplace_back());
    }
    step_ = roots_[type];
    entry_ = &entries_[object];
    entry_->first_byte = bytes_.size();
}

void AttributeTape::end() {
    entry_->last = step_;
}

void AttributeTape::take_step(std::string_view name, const ValueType* type) {
    // Only a few alternatives are tried, because a serialize() may make up new names for each object.
    constexpr int most_tries = 4;
    Step* next = step_->first_next;
    for (int tries = 1; next != nullptr && (next->type != type || next->name != name); ++tries) {
        next = tries < most_tries ? next->alternative : nullptr;
    }
    if (next == nullptr) {
        next = step_->first_next =
            &steps_.emplace_back(std::string{name}, type, step_, nullptr, step_->first_next);
    }
    step_ = next;
}

void AttributeTape::append(const void* bytes, std::size_t size) {
    bytes_.append(static_cast<const char*>(bytes), size);
}

void AttributeTape::append_text(std::string_view text) {
    const auto size = static_cast<std::uint32_t>(text.size());
    append(&size, sizeof(size));
    bytes_ += text.substr(0, size);
}

void AttributeTape::append_asset(const AssetRef& asset) {
    append_text(asset.path);
    bytes_ += static_cast<char>(asset.id.has_value());
    if (asset.id) {
        append(&*asset.id, sizeof(Id));
    }
}

void AttributeTape::visit(std::string_view name, const ValueType& type, void* value) {
    take_step(name, &type);
    if (const std::size_t size = plain_size(type); size > 0) {
        append(value, size);
    } else if (type.kind == ValueKind::string) {
        append_text(*static_cast<const std::string*>(value));
    } else if (type.kind == ValueKind::asset) {
        append_asset(*static_cast<const AssetRef*>(value));
    } else if (type.kind == ValueKind::mesh) {
        const auto& mesh = *static_cast<const MeshRef*>(value);
        append_asset(mesh.model);
        append(&mesh.primitive, sizeof(Primitive));
    } else if (is_plain_struct(type)) {
        type.serialize(value, *this);
        take_step({}, nullptr);
    } else {
        const auto index = static_cast<std::uint32_t>(values_.size());
        values_.push_back(ValueSaver::save(type, value, home_));
        append(&index, sizeof(index));
    }
}

Value AttributeTape::decode(std::size_t object) const {
    return entries_[object].last != nullptr ? Reader{*this, entries_[object]}.read_struct() : Value{};
}

}  // namespace tenon

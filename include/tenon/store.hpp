// What a game keeps for its player from one run to the next: saves and settings. A plugin reaches this as
// world().store().
#pragma once

#include <tenon/attributes.hpp>

#include <string>
#include <vector>

namespace tenon {

/// A value is of any type that an attribute can have, so a whole save can be one struct. Changes are written
/// within a second and when the game ends, all at once: a crash leaves the old file or the new.
class Store {
public:
    /// What is stored, laid over `fallback`: so a member added since keeps its default.
    template <class T>
    [[nodiscard]] T get(std::string_view key, T fallback = {}) const {
        read(key, value_type<T>(), &fallback);
        return fallback;
    }

    template <class T>
    void set(std::string_view key, T value) {
        write(key, value_type<T>(), &value);
    }

    [[nodiscard]] std::string get(std::string_view key, const char* fallback) const {
        return get(key, std::string{fallback});
    }
    void set(std::string_view key, const char* value) { set(key, std::string{value}); }

    [[nodiscard]] virtual bool has(std::string_view key) const = 0;
    [[nodiscard]] virtual std::vector<std::string> keys() const = 0;
    virtual void remove(std::string_view key) = 0;

    /// Writes now. False, with the cause logged, if that failed.
    virtual bool save() = 0;

    // The untyped forms of get() and set().
    virtual void read(std::string_view key, const ValueType& type, void* value) const = 0;
    virtual void write(std::string_view key, const ValueType& type, void* value) = 0;

protected:
    ~Store() = default;
};

}  // namespace tenon

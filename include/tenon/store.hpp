// Save data: the options and records that a game keeps from one run to the next. A plugin gets this from
// `world().store()`. To save the whole world, see saves.hpp.
#pragma once

#include <tenon/attributes.hpp>

#include <string>
#include <vector>

namespace tenon {

/// The save data of a game, as keys and values. A value can have any attribute type.
///
/// Changes are written to disk within a second, and when the game ends. Each write is atomic, so a crash
/// leaves either the old file or the new one.
class Store {
public:
    /// Returns the stored value, or `fallback` if there is none. The value is loaded on top of `fallback`, so
    /// a member that was added to a struct after it was saved keeps its default.
    template <class T>
    [[nodiscard]] T get(std::string_view key, T fallback = {}) const {
        read(key, value_type<T>(), &fallback);
        return fallback;
    }

    /// Stores a value under that key.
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

    /// Writes the save data to disk now. If that fails, it logs the cause and returns false.
    virtual bool save() = 0;

    // The untyped forms of get() and set().
    virtual void read(std::string_view key, const ValueType& type, void* value) const = 0;
    virtual void write(std::string_view key, const ValueType& type, void* value) = 0;

protected:
    ~Store() = default;
};

}  // namespace tenon

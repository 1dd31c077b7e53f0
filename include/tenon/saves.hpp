// Saved games: one call saves the running world, and one restores it. A plugin gets this from
// `world().saves()`.
//
//     world().saves().save("slot 1");
//     world().saves().load("slot 1");
#pragma once

#include <tenon/attributes.hpp>

namespace tenon {

/// What a menu shows of a saved game.
struct SaveSlot {
    std::string name;
    std::int64_t time = 0;  ///< When it was saved, in seconds since 1970 (UTC).
    std::string date;       ///< The same moment in the player's local time, such as "2026-03-14 09:26".
    double play_time = 0;   ///< What World::time() was.
    TextureRef thumbnail;   ///< The game's view without the HUD. A HudImage can show it.
    std::optional<std::string> problem;  ///< Set if the file cannot be read.
    TENON_BUILT_IN_ATTRIBUTES(name, time, date, play_time, thumbnail, problem)
};

/// The event that the world emits just before it is saved. Update any state that is kept elsewhere here.
struct SaveBegan {};

/// The event that the world emits when its values have been copied, in the same frame as SaveBegan.
struct SaveCaptured {};

/// The event that the world emits when a saved game is on the disk, or could not be written.
struct SaveWritten {
    std::string slot;
    std::optional<std::string> error;
    TENON_BUILT_IN_ATTRIBUTES(slot, error)
};

/// The event that the world emits when a saved game has been restored and has started. If it was refused,
/// `error` says why, and the world has not changed.
struct SaveLoaded {
    std::string slot;  ///< Empty if the game was started from a file.
    std::optional<std::string> error;
    TENON_BUILT_IN_ATTRIBUTES(slot, error)
};

/// Saves and restores the whole world. Both happen at the end of a frame, in the order of the calls.
class Saves {
public:
    /// The longest name of a slot, in bytes.
    static constexpr std::size_t max_name_length = 64;

    /// Saves the world, and replaces what the slot held. The file is written in the background. If the name
    /// is not valid, this logs an error and returns false.
    bool save(std::string_view slot) { return save_with(slot, nullptr, nullptr); }

    /// Also stores a value of any attribute type, which fields() reads without loading the game.
    template <class T>
    bool save(std::string_view slot, T fields) {
        return save_with(slot, &value_type<T>(), &fields);
    }

    /// Replaces the world with the saved one. If the slot is empty or its file cannot be read, this logs an
    /// error and returns false.
    virtual bool load(std::string_view slot) = 0;

    /// Deletes a saved game. Returns false if there is none, or if its file cannot be deleted.
    virtual bool remove(std::string_view slot) = 0;

    /// Returns true if the slot holds a saved game, or is about to.
    [[nodiscard]] virtual bool has(std::string_view slot) = 0;

    /// Returns the saved games that have been written, newest first.
    [[nodiscard]] virtual std::vector<SaveSlot> slots() = 0;

    /// Returns the value that was passed to save(), loaded on top of `fallback`.
    template <class T>
    [[nodiscard]] T fields(std::string_view slot, T fallback = {}) {
        read_fields(slot, value_type<T>(), &fallback);
        return fallback;
    }

    /// Returns true from a call of save() until its SaveWritten event.
    [[nodiscard]] virtual bool saving() const = 0;

protected:
    ~Saves() = default;

private:
    virtual bool save_with(std::string_view slot, const ValueType* type, void* fields) = 0;
    virtual void read_fields(std::string_view slot, const ValueType& type, void* fields) = 0;
};

}  // namespace tenon

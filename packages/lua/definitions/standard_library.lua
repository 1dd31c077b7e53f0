---@meta

-- ## Differences from standard Lua
--
-- These are not available: `io`, `os`, `package`, `debug`, `load`, `loadfile`, `dofile`, `string.dump`, `warn`,
-- `xpcall` and `collectgarbage`.
--
-- The following changes keep [replays](replay.md) deterministic:
--
-- - `pairs` and `next` visit keys in order: numbers, then strings, then other keys. Each call to `next` examines every
--   key, so use `pairs` for loops.
-- - `math.random` uses the world's seed, and `table.sort` is stable.
-- - `tostring` never shows an address, and metatables cannot have `__gc` or `__mode`.

---Runs a script of the project once, and returns what it returns. `"scripts.tools"` is `scripts/tools.lua`.
---@param name string
---@return unknown
function require(name) end

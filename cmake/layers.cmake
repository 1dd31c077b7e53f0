# The engine's layers, lowest first. Each is a folder under src/, and may include the public API, the layers
# listed for it here, and whatever those may.
set(TENON_LAYERS base document assets world render project runtime authoring)

set(TENON_LAYER_base "")
set(TENON_LAYER_document base)
set(TENON_LAYER_assets document)
set(TENON_LAYER_world document assets)
set(TENON_LAYER_render world)
set(TENON_LAYER_project world)
set(TENON_LAYER_runtime render project)
set(TENON_LAYER_authoring runtime)

# Include cycles are refused in src/, apps/, systems/ and packages/, except between the files inside these folders. Take
# a folder off the list once it has none.
set(TENON_FOLDERS_WITH_CYCLES
    apps/editor/inspector packages/lua src/assets src/authoring src/base src/document systems/physics)

# The systems that every project has. Each is a folder under systems/, and may include only the public API and its own
# files. Of the layers, only the top one may include theirs.
set(TENON_SYSTEMS animation audio hud physics)

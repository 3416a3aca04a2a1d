-- Tests candidates against one history's filters, and marks the one it chooses.
-- The twin of HistoryFilters.propose. FilterCodec gives the layout of KEYS[1].
--
-- ARGV[1]  stamp (6) now (6) choice (1) mark (1) quote hashes (1) author hashes (1) candidates (2),
--          then for each candidate: has an author (1), its quote probes, its author probes (6 each)
-- ARGV[2]  milliseconds to keep the filters from now
--
-- Returns -1 for stale filters, or else 65536 * (the choice's number, or 0) + those turned down.

local call, unpack_bytes, floor, byte = redis.call, struct.unpack, math.floor, string.byte
local band, rshift = bit.band, bit.rshift
local key, offer = KEYS[1], ARGV[1]
local GIVEN = 1

-- A viewer's filters fit in here whole, and then cost no call for each bit.
local head = call('GETRANGE', key, '0', '2047')
local held = #head
if held < 9 then return -1 end

local stamp, now, choice, mark, quote_hashes, author_hashes, candidates, at =
  unpack_bytes('>I6I6BBBBH', offer)
local version, stored_stamp, quote_count, author_count, cursor = unpack_bytes('>BI6BB', head)
local offset = 9 + 31 * (quote_count + author_count)
if version ~= 1 or stored_stamp ~= stamp or held < offset then return -1 end

-- Returns the live generations that hold anything, oldest first, and the current one.
local function read_generations(count)
  local live, current = {}, nil
  for _ = 1, count do
    local items_at = cursor + 21
    local from, to, expires, capacity, items, bytes, _
    from, to, expires, capacity, items, bytes, _, cursor = unpack_bytes('>I6I6I6I4I4I4B', head, cursor)
    local generation = {first = offset * 8, scale = bytes * 8 / 2 ^ 48, to = to, items_at = items_at}
    offset = offset + bytes
    if expires > now and items > 0 then live[#live + 1] = generation end
    if from <= now and now < to and items < capacity then current = generation end
  end
  return live, current
end

local quotes, quotes_now = read_generations(quote_count)
local authors, authors_now = read_generations(author_count)
if not quotes_now or (author_hashes > 0 and not authors_now) then return -1 end

local function holds(generation, probes, hashes)
  local first, scale = generation.first, generation.scale
  for i = probes, probes + 6 * hashes - 1, 6 do
    local position = first + floor(unpack_bytes('>I6', offer, i) * scale)
    local index = floor(position / 8)
    if index < held then
      if band(byte(head, index + 1), rshift(128, position % 8)) == 0 then return false end
    elseif call('GETBIT', key, position) == 0 then
      return false
    end
  end
  return true
end

local function last_seen(generations, probes, hashes)
  for i = #generations, 1, -1 do
    if holds(generations[i], probes, hashes) then return generations[i].to end
  end
  return 0
end

local stride = 1 + 6 * (quote_hashes + author_hashes)
local chosen, turned_down = 0, 0
if choice == GIVEN then
  chosen = 1
else
  for i = 1, candidates do
    local start = at + (i - 1) * stride
    local seen = 0
    if byte(offer, start) == 1 then
      seen = last_seen(authors, start + 1 + 6 * quote_hashes, author_hashes)
    end
    if seen > now or last_seen(quotes, start + 1, quote_hashes) > 0 then
      turned_down = turned_down + 1
    elseif seen == 0 then
      chosen = i
      break
    end
  end
end

-- All bits and counts change in one command, so an error can't leave half a mark.
if chosen > 0 and mark == 1 then
  local command, n = {'BITFIELD', key}, 2
  local function add(generation, probes, hashes)
    if choice == GIVEN and holds(generation, probes, hashes) then return end
    for i = probes, probes + 6 * hashes - 1, 6 do
      local position = generation.first + floor(unpack_bytes('>I6', offer, i) * generation.scale)
      command[n + 1], command[n + 2], command[n + 3], command[n + 4] = 'SET', 'u1', position, '1'
      n = n + 4
    end
    command[n + 1], command[n + 2], command[n + 3], command[n + 4] =
      'INCRBY', 'u32', generation.items_at * 8, '1'
    n = n + 4
  end
  local start = at + (chosen - 1) * stride
  add(quotes_now, start + 1, quote_hashes)
  if byte(offer, start) == 1 then add(authors_now, start + 1 + 6 * quote_hashes, author_hashes) end
  if n > 2 then call(unpack(command)) end
end

call('PEXPIRE', key, ARGV[2])
return 65536 * chosen + turned_down

export const id = 3429;
export const ids = [3429];
export const modules = {

/***/ 83429:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Px: () => (/* binding */ cronLinesOf),
/* harmony export */   d: () => (/* binding */ windowWaits)
/* harmony export */ });
/* unused harmony exports isOpen, nextOpening */
/* harmony import */ var _config_windows_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39002);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5507);
/* harmony import */ var _lib_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27165);
/* harmony import */ var _units_glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5154);
// When the windows of `apply.windows` are open. Times are in milliseconds since 1970.




const MINUTE_MS = 60_000;
// These two are in minutes.
const DAY = 24 * 60;
const WEEK = 7 * DAY;
const minutesOf = (time)=>Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
const modulo = (value, by)=>(value % by + by) % by;
const lengthOf = ({ from, to })=>modulo(minutesOf(to) - minutesOf(from), DAY) || DAY;
/** In minutes since the start of Monday. */ const openingsOf = ({ days, from })=>days.map((day)=>_config_windows_js__WEBPACK_IMPORTED_MODULE_0__/* .DAYS */ .q.indexOf(day) * DAY + minutesOf(from));
const formats = new Map();
/** How many minutes the clocks of the zone are ahead of UTC. */ function offsetAt(timeZone, time) {
    const format = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_2__/* .cached */ .PO)(formats, timeZone, ()=>new Intl.DateTimeFormat('en', {
            timeZone,
            timeZoneName: 'longOffset'
        }));
    const [, sign, hours = '00:00'] = /GMT([+-])(\d\d:\d\d)/.exec(format.format(time)) ?? [];
    return (sign === '-' ? -1 : 1) * minutesOf(hours);
}
/** A date whose UTC fields are what the clocks of the zone show. */ const clockAt = (zone, time)=>new Date(time + offsetAt(zone, time) * MINUTE_MS);
const weekdayOf = (clock)=>(clock.getUTCDay() + 6) % 7;
function isOpen(window, time) {
    const clock = clockAt(window.zone, time);
    const minute = weekdayOf(clock) * DAY + clock.getUTCHours() * 60 + clock.getUTCMinutes();
    return openingsOf(window).some((opening)=>modulo(minute - opening, WEEK) < lengthOf(window));
}
/** The first minute from `time` on in which all the windows are open. Null if they do not overlap. */ function nextOpening(windows, time) {
    // Zones differ by quarters of an hour, and clocks change on one.
    const candidates = new Set([
        0,
        ...windows.map(({ from })=>minutesOf(from) % 15)
    ]);
    const now = Math.floor(time / MINUTE_MS);
    // Two weeks, since daylight saving can skip all of a short window.
    for(let minute = now; minute <= now + 2 * WEEK + DAY; minute++){
        if (minute !== now && !candidates.has(minute % 15)) continue;
        if (windows.every((window)=>isOpen(window, minute * MINUTE_MS))) return minute * MINUTE_MS;
    }
    return null;
}
/** Such as `Mon, Tue 09:00 to 16:00 Europe/Berlin`. */ function hoursOf({ days, from, to, zone }) {
    const named = _config_windows_js__WEBPACK_IMPORTED_MODULE_0__/* .DAYS */ .q.filter((day)=>days.includes(day)).map(_lib_words_js__WEBPACK_IMPORTED_MODULE_3__/* .capitalized */ .l);
    return `${named.length === _config_windows_js__WEBPACK_IMPORTED_MODULE_0__/* .DAYS */ .q.length ? 'every day' : named.join(', ')} ${from} to ${to} ${zone}`;
}
function timeText(zone, time) {
    const clock = clockAt(zone, time);
    const text = clock.toISOString();
    return `${(0,_lib_words_js__WEBPACK_IMPORTED_MODULE_3__/* .capitalized */ .l)(_config_windows_js__WEBPACK_IMPORTED_MODULE_0__/* .DAYS */ .q[weekdayOf(clock)] ?? '')} ${text.slice(0, 10)} at ${text.slice(11, 16)} ${zone}`;
}
/**
 * Gives a unit's wait at that time, or null. `rules` are the windows of each commit that counts, the rules commit's
 * first. A unit must be inside its first match of each.
 */ function windowWaits(rules, time) {
    const maps = rules.map((windows)=>Object.entries(windows).map(([glob, window])=>({
                matches: (0,_units_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .jN)([
                    glob
                ]),
                window: {
                    glob,
                    ...window
                }
            })));
    const known = new Map();
    return (path)=>{
        const windows = maps.flatMap((map)=>map.find(({ matches })=>matches(path))?.window ?? []);
        return (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_2__/* .cached */ .PO)(known, JSON.stringify(windows), ()=>waitFor(windows, time));
    };
}
function waitFor(windows, time) {
    const opening = nextOpening(windows, time);
    // A change that moves a window to other hours would wait for ever. It applies in the hours from before it.
    if (opening === null) return waitFor(windows.slice(0, -1), time);
    const closed = windows.find((window)=>!isOpen(window, time));
    if (closed === undefined) return null;
    const hours = [
        ...new Set(windows.map(hoursOf))
    ].join(' and ');
    const reason = `${closed.glob} is outside its apply window (${hours}). It next opens on ${timeText(closed.zone, opening)}.`;
    return {
        kind: 'window',
        reason,
        command: null
    };
}
/** GitHub delays and drops schedules most at the start of an hour, where most windows open. */ const CRON_DELAY = 7;
/**
 * The schedules, in UTC, that start a run just after each window opens. A zone with daylight saving gets one for each
 * half of the year. In the other half, its run finds the window closed or the work done.
 */ function cronLinesOf(windows, now = Date.now()) {
    const lines = Object.values(windows).flatMap((window)=>{
        const weeks = Array.from({
            length: 53
        }, (_, week)=>now + week * WEEK * MINUTE_MS);
        const delay = Math.min(CRON_DELAY, Math.floor(lengthOf(window) / 4));
        return [
            ...new Set(weeks.map((time)=>offsetAt(window.zone, time)))
        ].map((offset)=>{
            const starts = openingsOf(window).map((opening)=>modulo(opening + delay - offset, WEEK));
            const minute = (starts[0] ?? 0) % DAY;
            // cron counts the days from Sunday.
            const days = [
                ...new Set(starts.map((start)=>(Math.floor(start / DAY) + 1) % 7))
            ].sort();
            return `${minute % 60} ${Math.floor(minute / 60)} * * ${days.length === 7 ? '*' : days.join(',')}`;
        });
    });
    return [
        ...new Set(lines)
    ].sort();
}


/***/ })

};

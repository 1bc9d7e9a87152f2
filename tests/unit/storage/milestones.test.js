import { expect, test } from "vitest";
import { exportText, failWrites, importText, openTab, resultOf } from "../../support/records.js";

test("milestones and review costs end the same on devices that swap exports, however often", async () => {
  const [phone, laptop] = [await openTab("phone"), await openTab("laptop")];
  for (const name of ["lesson-goal", "puzzle-2"]) phone.addMilestone(name);
  for (const name of ["puzzle-2", "puzzle-10"]) laptop.addMilestone(name);
  phone.addResult(resultOf({ cost: 0 }));
  laptop.addResult(resultOf({ cost: 0.3 }));
  const [fromPhone, fromLaptop] = [await exportText(phone), await exportText(laptop)];
  await importText(phone, fromLaptop);
  for (const text of [fromPhone, fromPhone, fromLaptop]) await importText(laptop, text);
  expect(await exportText(phone)).toBe(await exportText(laptop));
  expect([...(await (await openTab("phone")).milestones())].sort()).toEqual([
    "lesson-goal",
    "puzzle-10",
    "puzzle-2",
  ]);
  expect(await phone.results("maria")).toMatchObject([{ cost: 0.3 }]);
});

test("a milestone that cannot be stored is still known, and is exported", async () => {
  const tab = await openTab();
  failWrites("UnknownError");
  tab.addMilestone("puzzle-1");
  expect(JSON.parse(await exportText(tab)).milestones).toEqual(["puzzle-1"]);
  expect(await tab.milestones()).toEqual(new Set(["puzzle-1"]));
});

test("an import names a damaged milestone", async () => {
  const tab = await openTab();
  const text = JSON.stringify({ ...JSON.parse(await exportText(tab)), milestones: ["puzzle-1", 7] });
  expect(await importText(tab, text)).toMatchObject({ first: { part: "milestones", number: 2 } });
});
